// Builds the page from nodes, never from markup, so that text from resources stays text.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @param {string} tag
 * @param {Record<string, string | undefined>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const node = document.getElementById(id);
  if (!(node instanceof type)) throw new TypeError(`the page has no ${type.name} #${id}`);
  return node;
}

/**
 * Changes only what differs, so that a live update keeps focus, selection and scrolling.
 * @param {string} id
 * @param {Child[]} children
 */
export function show(id, ...children) {
  patch(find(id, HTMLElement), element("div", {}, ...children));
}

/**
 * @param {Element} parent
 * @param {Element} model
 */
function patch(parent, model) {
  const wanted = [...model.childNodes];
  for (const [index, node] of wanted.entries()) {
    const old = parent.childNodes.item(index);
    if (!old) {
      parent.append(node);
    } else if (old instanceof Element && node instanceof Element && old.cloneNode().isEqualNode(node.cloneNode())) {
      patch(old, node);
    } else if (!old.isEqualNode(node)) {
      old.replaceWith(node);
    }
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {import("./api.js").Light | "Stale"} light */
export function icon(light) {
  const namespace = "http://www.w3.org/2000/svg";
  const [svg, use] = [document.createElementNS(namespace, "svg"), document.createElementNS(namespace, "use")];
  svg.setAttribute("class", `icon ${light}`);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#${light}`);
  svg.append(use);
  return svg;
}

/** @param {Child[]} children */
export const muted = (...children) => element("span", { class: "muted" }, ...children);

export const number = new Intl.NumberFormat("en").format;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string | undefined} name */
export const orNone = (name) => name || "(none)";
