// The controls that choose a view and narrow it, and a chip for every filter in force.

import { LIGHTS } from "./api.js";
import { element, find, muted, show } from "./dom.js";
import { PACES, read } from "./feeds.js";
import { VIEWS, currentView, filterLink, narrowedTo, parameters, values } from "./location.js";
import { readTotals } from "./totals.js";
import { capitalized, number, orNone } from "./words.js";

/** @import { Status } from "./api.js" */
/** @typedef {{choices: string[], leftOut?: number}} Choices */

/** A longer list would slow the page. Those left out are the healthiest, and the list says so. */
const MAX_CHOICES = 5000;

/** @type {Record<string, string>} */
const CHIP_NAMES = { q: "search", group: "API group" };

/** @type {Record<string, string[]>} The states that a view can show, though no held resource has them. */
const UNHELD_STATES = { causes: ["Missing"], changes: ["Deleted"] };

/**
 * @param {string} dimension
 * @returns {Choices}
 */
function choicesOf(dimension) {
  const { data } = read("summary", [["by", dimension], ["limit", `${MAX_CHOICES}`], ...parameters("cluster")], PACES.calm);
  const choices = data?.groups.map((group) => String(group[dimension])) ?? [];
  return { choices: choices.sort(), leftOut: data && data.totalGroups - choices.length };
}

/**
 * An option's value is `=` and the filter's, since the empty text is a namespace too.
 * @param {string} value
 */
const option = (value, text = orNone(value)) => element("option", { value: `=${value}`, "data-key": value }, text);

/** @param {number | undefined} count */
const leftOutOption = (count) => !!count && element("option", { disabled: "" }, `…and ${number(count)} more: see the overview`);

/**
 * @param {string} name
 * @param {string[]} choices
 * @param {import("./dom.js").Child[]} options
 */
function picker(name, choices, options) {
  const unlisted = values(name).filter((value) => !choices.includes(value));
  return element(
    "select",
    { id: name, "aria-label": capitalized(name), "data-key": name, class: values(name).length > 0 ? "set" : undefined },
    element("option", { value: "" }, `All ${name}s`),
    ...unlisted.map((value) => option(value)),
    ...options,
  );
}

/**
 * @param {string} name
 * @param {Choices} choices
 */
const plainPicker = (name, { choices, leftOut }) =>
  picker(name, choices, [...choices.map((value) => option(value)), leftOutOption(leftOut)]);

/** @param {string[]} keys */
function labelPicker(keys) {
  const inUse = keys.map((key) => ({ key, ...choicesOf(`label:${key}`) })).filter(({ choices }) => choices.some(Boolean));
  const groups = inUse.map(({ key, choices, leftOut }) =>
    element("optgroup", { label: key }, ...choices.map((value) => option(`${key}=${value}`, orNone(value))), leftOutOption(leftOut)),
  );
  const all = inUse.flatMap(({ key, choices }) => choices.map((value) => `${key}=${value}`));
  return groups.length > 0 && picker("label", all, groups);
}

/**
 * Where a picker's choice leads.
 * @param {HTMLSelectElement} select
 */
export function pickedLink({ id, value }) {
  if (!value) return filterLink({ [id]: undefined });
  const [, key, wanted = ""] = (id === "label" && /^=([^=]*)=(.*)$/s.exec(value)) || [];
  return filterLink(key ? narrowedTo(`label:${key}`, wanted) : { [id]: value.slice(1) });
}

/** @param {string[]} filter */
function chip([name = "", value = ""]) {
  const [label, text] = [CHIP_NAMES[name] ?? name, name === "label" ? value.replace(/^([^=]*=)$/, "$1(none)") : orNone(value)];
  const href = filterLink({ [name]: values(name).filter((other) => other !== value) });
  const attributes = { class: "chip", href, "aria-label": `Remove the filter ${label} ${text}`, "data-key": `${name}=${value}` };
  return element("a", attributes, muted(label), ` ${text}`);
}

/** @param {Status} status */
export function showControls({ clusters, labels }) {
  const { filters } = VIEWS[currentView()];
  const tabs = Object.entries(VIEWS).map(([view, { title }]) =>
    element("a", { href: filterLink({ view }), "aria-current": view === currentView() ? "page" : undefined }, title),
  );
  show("tabs", ...tabs);

  const names = clusters.map((it) => it.name).sort();
  const states = new Set([...Object.keys(readTotals().data?.states ?? {}), ...(UNHELD_STATES[currentView()] ?? [])]);
  show(
    "pickers",
    names.length > 1 && plainPicker("cluster", { choices: names.slice(0, MAX_CHOICES), leftOut: Math.max(0, names.length - MAX_CHOICES) }),
    plainPicker("namespace", choicesOf("namespace")),
    plainPicker("kind", choicesOf("kind")),
    labelPicker(labels),
    filters.includes("state") && plainPicker("state", { choices: [...states] }),
    filters.includes("light") && plainPicker("light", { choices: LIGHTS }),
  );
  for (const select of find("pickers", HTMLElement).querySelectorAll("select")) {
    const current = values(select.id).at(-1);
    const value = current === undefined ? "" : `=${current}`;
    // Setting it anew would disturb a list that is open.
    if (select.value !== value) select.value = value;
  }

  const chips = parameters(...filters).map(chip);
  const cleared = filterLink(Object.fromEntries(filters.map((name) => [name, undefined])));
  show("chips", ...chips, chips.length > 0 && element("a", { id: "clear", href: cleared, "data-key": "clear" }, "Clear all"));
}
