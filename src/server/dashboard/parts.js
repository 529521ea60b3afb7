// The pieces that several views share.

import { Refusal } from "./api.js";
import { element, icon, muted } from "./dom.js";
import { explain, pulse } from "./feeds.js";
import { groupOf, identity, link, parameter } from "./location.js";
import { orNone } from "./words.js";

/** @import { Named, Resource } from "./api.js" */
/** @import { Child } from "./dom.js" */
/** @import { Feed } from "./feeds.js" */

/** @param {Child[]} children */
export const empty = (...children) => element("p", { class: "empty", "data-key": "empty" }, ...children);

/**
 * What `draw` makes of a feed's answer, or why there is none.
 * @template T
 * @param {Feed<T>} feed
 * @param {(data: T) => Child[]} draw
 * @returns {Child[]}
 */
export function answered({ data, error }, draw) {
  if (error instanceof Refusal && error.status === 400) {
    return [empty(element("b", {}, "The server does not take this view's filters."), " ", explain(error))];
  }
  if (data !== undefined) return draw(data);
  const failure = pulse.error ?? error;
  return [failure ? empty(`This needs an answer from the server. ${explain(failure)}`) : empty("Loading…")];
}

/**
 * @param {string} id
 * @param {Child[]} heading
 * @param {Child[]} body
 */
export const panel = (id, heading, body) =>
  element("section", { id, class: "panel", "data-key": id }, element("div", { class: "heading" }, ...heading), ...body);

/**
 * Links of which one is in force.
 * @param {string} label
 * @param {{text: string, href: string, isCurrent: boolean}[]} options
 */
export const switcher = (label, options) =>
  element(
    "nav",
    { class: "switcher", "aria-label": label },
    ...options.map(({ text, href, isCurrent }) => element("a", { href, "aria-current": isCurrent ? "true" : undefined }, text)),
  );

/**
 * For the routes that do not say so themselves.
 * @param {Named} resource
 */
export function isOfStaleSource(resource) {
  const cluster = pulse.data?.clusters.find((it) => it.name === (resource.cluster ?? ""));
  const problems = cluster?.watch?.problems ?? [];
  return cluster?.stale || problems.some((it) => it.cause === "lost" && it.kind === resource.kind && it.group === groupOf(resource));
}

export const hasClusters = () => (pulse.data?.clusters.length ?? 0) > 1;

/**
 * @param {Resource} resource
 * @param {boolean | undefined} isStale
 */
export function badge({ state, light, stale, superseded, outdated }, isStale) {
  /** @type {(title: string, ...parts: Child[]) => Element} */
  const made = (title, ...parts) => element("span", { class: "badge", title }, ...parts);
  if (stale || isStale) return made(`Stale, was ${state}`, icon("Stale"), "Stale", muted(` was ${state}`));
  if (superseded) return made(`Superseded, was ${state}`, icon("Online"), "Superseded", muted(` was ${state}`));
  if (outdated && light === "Online") return made("Earlier rules judged it", icon("Unknown"), state);
  return made(state === light ? state : `${state} (${light})`, icon(state === "Deleted" ? state : light), state);
}

/** @param {Named} resource */
export const resourceLink = (resource) => element("a", { class: "name", href: link({ open: identity(resource) }) }, resource.name);

/** @param {Named} resource */
export const whereabouts = ({ kind, namespace, cluster }) =>
  [kind, namespace, hasClusters() && orNone(cluster)].filter(Boolean).join(" · ");

/**
 * A table whose rows become cards on a phone, where a column's heading is the class that places its cells.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} key
 * @param {Record<string, false | ((item: T) => Child)>} columns
 */
export function table(items, key, columns) {
  const shown = Object.entries(columns).flatMap(([name, cell]) => (cell ? [{ name, cell }] : []));
  const row = (/** @type {T} */ item) =>
    element("tr", { "data-key": key(item) }, ...shown.map(({ name, cell }) => element("td", { class: name }, cell(item))));
  return element(
    "table",
    { class: "rows" },
    element("thead", {}, element("tr", {}, ...shown.map(({ name }) => element("th", { class: name }, name)))),
    element("tbody", {}, ...items.map(row)),
  );
}

/** @param {{message?: string}} item */
export const messageCell = ({ message }) => message && element("div", { class: "clamped", title: message }, message);

/** @param {Record<string, string | false | undefined>} links the address for each text, if it has one */
export function pager(links) {
  const anchors = Object.entries(links).flatMap(([text, href]) => (href ? [element("a", { href, "data-key": text }, text)] : []));
  return anchors.length > 0 && element("nav", { class: "footer", "aria-label": "Pages", "data-key": "pages" }, ...anchors);
}

/** @param {string | undefined} next */
export const cursorPager = (next) =>
  pager({ "First page": parameter("cursor") && link({ cursor: undefined }), "Next page": next && link({ cursor: next }) });
