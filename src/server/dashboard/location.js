// The URL holds the whole view, so that it can be shared, reloaded and gone back to.

/** @typedef {Record<string, string | undefined>} Changes */

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? undefined;

/**
 * Those of the URL's parameters that have one of these names.
 * @param {string[]} names
 */
export const parameters = (...names) =>
  [...new URLSearchParams(location.search)].filter(([name]) => names.includes(name));

/**
 * The current view with some parameters set, or removed by `undefined`.
 * @param {Changes} changes
 */
export function link(changes) {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(name);
    else query.set(name, value);
  }
  return `?${query}`;
}

/**
 * As `link`, back on the first page.
 * @param {Changes} changes
 */
export const filterLink = (changes) => link({ cursor: undefined, ...changes });
