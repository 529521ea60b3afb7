// A grid of namespaces, clusters or a label's values, by kind.

import { LIGHTS, get } from "./api.js";
import { element, icon, muted } from "./dom.js";
import { follow } from "./feeds.js";
import { SCOPE, countLink, filterLink, link, narrowedTo, parameter, parameters } from "./location.js";
import { answered, empty, pager, panel, switcher } from "./parts.js";
import { countsOf, filterFor } from "./totals.js";
import { number, orNone } from "./words.js";

/** @import { Group, Query, Status, Tally } from "./api.js" */
/** @import { Changes } from "./location.js" */

const ROWS = 25;
const COLUMNS = 8;
/** The most groups that a summary gives. */
const MAX_GROUPS = 100_000;

/**
 * Rows are ranked by all that they hold, so they take a summary of their own. Cells are asked for just one page of
 * rows, so that the size of the fleet cuts none.
 * @param {string} by
 * @param {number} page from 1
 * @param {Query} scope
 * @param {AbortSignal} signal
 */
async function load(by, page, scope, signal) {
  const ranking = await get("summary", [["by", by], ["limit", `${page * ROWS}`], ...scope], signal);
  const rows = ranking.groups.slice((page - 1) * ROWS);
  const filter = Object.entries(narrowedTo(by, ...rows.map((row) => String(row[by]))));
  const narrowed = filter.flatMap(([name, values]) => values.map((value) => [name, value]));
  const rest = scope.filter(([name]) => name !== filter[0]?.[0]);
  const query = [["by", `${by},kind`], ["limit", `${MAX_GROUPS}`], ...rest, ...narrowed];
  return { rows, totalRows: ranking.totalGroups, cells: rows.length > 0 ? (await get("summary", query, signal)).groups : [] };
}

/**
 * Worst first, by the sum of their cells.
 * @param {Group[]} cells
 */
function rankedKinds(cells) {
  const kinds = [...Map.groupBy(cells, (cell) => String(cell.kind))].map(([kind, own]) => ({
    kind,
    sums: LIGHTS.map((light) => own.reduce((sum, cell) => sum + cell.lights[light], 0)),
  }));
  kinds.sort((a, b) => a.sums.map((sum, index) => (b.sums[index] ?? 0) - sum).find(Boolean) ?? 0);
  return kinds.map(({ kind }) => kind);
}

/**
 * It counts those with the worst light, and leads to just them.
 * @param {Tally} tally
 * @param {boolean} isStale
 * @param {string} subject
 * @param {Changes} filter
 */
function cell(tally, isStale, subject, filter) {
  const { counts, isInDoubt } = countsOf(tally, isStale);
  const light = /** @type {const} */ (["Offline", "Warning", "Unknown", "Stale"]).find((it) => counts[it] > 0) ?? "Online";
  const isDoubted = light === "Online" && isInDoubt;
  const shown = isDoubted ? "Unknown" : light;
  const count = number(counts[light]);
  const title = `${subject}: ${count} of ${number(tally.total)} ${light}${isDoubted ? ", but some may be missing" : ""}`;
  const href = countLink({ ...filter, ...(light === "Online" ? {} : filterFor(light, tally, isStale)) });
  return element(
    "a",
    { class: `cell ${shown}`, href, title, "aria-label": title },
    icon(shown),
    light === "Online" ? muted(count) : element("b", {}, count),
    counts[light] < tally.total && muted(`of ${number(tally.total)}`),
  );
}

/**
 * @param {string} by
 * @param {{rows: Group[], cells: Group[]}} data
 * @param {string[]} kinds
 * @param {boolean} isStale
 */
function grid(by, { rows, cells }, kinds, isStale) {
  const cellsOfRow = Map.groupBy(cells, (it) => it[by]);
  /** @type {(scope: string, name: string, filter: Changes) => Element} */
  const heading = (scope, name, filter) =>
    element("th", { scope, "data-key": name }, element("a", { href: countLink(filter) }, orNone(name)));
  /** @param {Group} group */
  const row = (group) => {
    const name = String(group[by]);
    const filter = narrowedTo(by, name);
    const tds = kinds.map((kind) => {
      const own = cellsOfRow.get(name)?.find((it) => it.kind === kind);
      return element("td", { "data-key": kind }, own && cell(own, isStale, `${orNone(kind)} in ${orNone(name)}`, { ...filter, kind }));
    });
    const whole = element("td", { class: "whole" }, cell(group, isStale, `All in ${orNone(name)}`, filter));
    return element("tr", { "data-key": name }, heading("row", name, filter), whole, ...tds);
  };
  const columns = kinds.map((kind) => heading("col", kind, { kind }));
  const head = element("thead", {}, element("tr", {}, element("th"), element("th", { scope: "col" }, "All kinds"), ...columns));
  return element("div", { class: "scroll" }, element("table", {}, head, element("tbody", {}, ...rows.map(row))));
}

/** @param {Status} status */
export function overviewView({ labels }) {
  const dimensions = ["namespace", "cluster", ...labels.map((key) => `label:${key}`)];
  const by = dimensions.find((it) => it === parameter("by")) ?? "namespace";
  const page = Math.min(Math.max(1, Math.trunc(Number(parameter("page"))) || 1), MAX_GROUPS / ROWS);
  const scope = parameters(...SCOPE);
  const feed = follow(JSON.stringify(["overview", by, page, scope]), (signal) => load(by, page, scope, signal));

  const { rows = [], cells = [], totalRows = 0 } = feed.data ?? {};
  const kinds = rankedKinds(cells);
  const columns = (parameter("kinds") === "all" ? [...kinds] : kinds.slice(0, COLUMNS)).sort();
  const first = (page - 1) * ROWS;
  const span = rows.length < totalRows ? `${number(first + 1)} to ${number(first + rows.length)} of ${number(totalRows)}, ` : "";
  const isCut = columns.length < kinds.length;
  const note = `${span}worst first${isCut ? `; the worst ${columns.length} of their ${number(kinds.length)} kinds` : ""}`;
  const options = dimensions.map((it) => ({ text: it.replace("label:", ""), href: filterLink({ by: it }), isCurrent: it === by }));
  const heading = [
    element("h2", {}, "Overview"),
    rows.length > 0 && muted(note),
    kinds.length > COLUMNS && element("a", { href: link({ kinds: isCut ? "all" : undefined }) }, isCut ? "Show all kinds" : "Show fewer kinds"),
    switcher("Group by", options),
  ];
  const nothing = totalRows > 0 ? "This page is past the last one." : "No resource matches.";
  const body = answered(feed, (data) => [rows.length > 0 ? grid(by, data, columns, feed.isStale) : empty(nothing)]);
  const pages = pager({
    "Previous page": page > 1 && link({ page: `${Math.min(page - 1, Math.ceil(totalRows / ROWS))}` }),
    "Next page": page * ROWS < Math.min(totalRows, MAX_GROUPS) && link({ page: `${page + 1}` }),
  });
  return [panel("grid", heading, [...body, pages])];
}
