// Builds the page from nodes, never from markup, so that text from resources stays text.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | undefined>} Attributes */
/** @typedef {import("./api.js").Light | "Stale" | "Deleted"} Sign */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children) {
    if (child) node.append(child);
  }
  return node;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes `data-key` tells the element from its siblings across redraws
 * @param {Child[]} children
 */
export const element = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const shape = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {Sign} sign */
export const icon = (sign) => shape("svg", { class: `icon ${sign}`, "aria-hidden": "true" }, shape("use", { href: `#${sign}` }));

/** @param {Child[]} children */
export const muted = (...children) => element("span", { class: "muted" }, ...children);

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
  patchChildren(find(id, HTMLElement), element("div", {}, ...children));
}

/** @param {Node} node */
const keyOf = (node) => `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/**
 * Pairs each of the model's children with the first unpaired child of `parent` that has the same tag and key.
 * @param {Element} parent
 * @param {Element} model
 */
function patchChildren(parent, model) {
  const unpaired = Map.groupBy([...parent.childNodes].reverse(), keyOf);
  const children = [...model.childNodes].map((node) => {
    const old = unpaired.get(keyOf(node))?.pop();
    if (old && !old.isEqualNode(node)) patch(old, node);
    return old ?? node;
  });
  for (const old of [...unpaired.values()].flat()) old.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {Node} old
 * @param {Node} model
 */
function patch(old, model) {
  if (!(old instanceof Element && model instanceof Element)) {
    old.nodeValue = model.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!model.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, model);
}

/**
 * A browser drops the focus of an element that is moved or removed, and the next Tab starts from the top of the page.
 * This gives the focus back to the element, or else to the region that held it.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  const heirs = [focused, focused?.parentElement?.closest('[tabindex="-1"]'), document.querySelector("main")];
  redraw();
  if (focused === document.body) return;
  for (const heir of heirs) {
    if (document.activeElement === document.body && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }
}
