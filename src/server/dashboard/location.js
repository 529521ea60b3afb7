// The URL holds the whole view, so that it can be shared, reloaded and gone back to.

/** @import { Named } from "./api.js" */
/** @typedef {Record<string, string | string[] | undefined>} Changes */
/** @typedef {keyof typeof VIEWS} ViewName */

/** The filters that say which resources are meant, whatever their state. Every view takes them. */
export const SCOPE = ["cluster", "group", "kind", "namespace", "label"];

/** Each view's filters, and its other parameters. */
export const VIEWS = {
  causes: { title: "Root causes", filters: [...SCOPE, "state", "light"], settings: ["more", "expand"] },
  overview: { title: "Overview", filters: SCOPE, settings: ["by", "page", "kinds"] },
  resources: { title: "Resources", filters: [...SCOPE, "state", "light", "stale", "name", "q"], settings: ["cursor"] },
  changes: { title: "Changes", filters: [...SCOPE, "state", "light", "name", "q", "since", "until"], settings: ["cursor"] },
};

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? undefined;

/** @param {string} name */
export const values = (name) => new URLSearchParams(location.search).getAll(name);

/**
 * Those of the URL's parameters that have one of these names.
 * @param {string[]} names
 */
export const parameters = (...names) => names.flatMap((name) => values(name).map((value) => [name, value]));

/**
 * With no `view` it is the root causes, unless a parameter needs the list.
 * @returns {ViewName}
 */
function viewOf(query = new URLSearchParams(location.search)) {
  const name = query.get("view") ?? "";
  if (Object.hasOwn(VIEWS, name)) return /** @type {ViewName} */ (name);
  return ["q", "name", "stale", "cursor"].some((it) => query.has(it)) ? "resources" : "causes";
}

export const currentView = () => viewOf();

/**
 * The current URL with some parameters set, or removed by `undefined`. It leaves out what its view does not take, so
 * that no filter lies dormant.
 * @param {Changes} changes
 */
export function link(changes) {
  const query = new URLSearchParams(location.search);
  query.set("view", currentView());
  for (const [name, value] of Object.entries(changes)) {
    query.delete(name);
    for (const one of [value ?? []].flat()) query.append(name, one);
  }
  const view = viewOf(query);
  const taken = [...VIEWS[view].filters, ...VIEWS[view].settings, "open"];
  const kept = [...query].filter(([name]) => taken.includes(name));
  return `?${new URLSearchParams(view === "causes" ? kept : [["view", view], ...kept])}`;
}

/**
 * As `link`, back on the first page and with no resource open.
 * @param {Changes} changes
 */
export const filterLink = (changes) => link({ cursor: undefined, page: undefined, open: undefined, ...changes });

/**
 * The list of just what a number counted. Numbers heed only the scope, so every other filter goes.
 * @param {Changes} changes
 */
export const countLink = (changes) =>
  filterLink({ view: "resources", state: undefined, light: undefined, stale: undefined, name: undefined, q: undefined, ...changes });

/**
 * The filter for one value of a dimension, such as `namespace` or `label:team`. Other labels' filters stay.
 * @param {string} dimension
 * @param {string[]} wanted
 * @returns {Record<string, string[]>}
 */
export function narrowedTo(dimension, ...wanted) {
  if (!dimension.startsWith("label:")) return { [dimension]: wanted };
  const prefix = `${dimension.slice("label:".length)}=`;
  return { label: [...values("label").filter((it) => !it.startsWith(prefix)), ...wanted.map((value) => prefix + value)] };
}

/** @param {Named} resource */
export const groupOf = ({ apiVersion = "" }) => apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));

/**
 * The query that finds just this resource.
 * @param {Named} resource
 */
export function identity(resource) {
  const { cluster = "", kind = "", namespace = "", name } = resource;
  return new URLSearchParams({ cluster, group: groupOf(resource), kind, namespace, name }).toString();
}

/** The identity of the resource whose panel is open. */
export function opened() {
  const query = new URLSearchParams(parameter("open"));
  const part = (/** @type {string} */ name) => query.get(name) ?? "";
  if (!part("name")) return undefined;
  return { cluster: part("cluster"), group: part("group"), kind: part("kind"), namespace: part("namespace"), name: part("name") };
}
