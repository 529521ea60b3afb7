// What shows at a glance: totals and the grid.

import { LIGHTS } from "./api.js";
import { counted, element, icon, muted, number, orNone, show } from "./dom.js";
import { filterLink, link, parameter } from "./location.js";

/** @import { Group, Light, Summary, Tally } from "./api.js" */

const GRID = { rows: 6, columns: 10 };
const LARGE_GRID = { rows: 200, columns: 60 };

/**
 * @param {Tally} tally
 * @param {Light} light
 */
const fresh = (tally, light) => tally.lights[light] - (tally.stale?.[light] ?? 0);

/** @param {Tally} tally */
const stale = (tally) => LIGHTS.reduce((sum, light) => sum + (tally.stale?.[light] ?? 0), 0);

/** @param {Summary} summary */
export function showTotals(summary) {
  /**
   * @param {Light | "Stale"} light
   * @param {number} count
   * @param {Record<string, string | undefined>} filter
   */
  const tile = (light, count, filter) => {
    const isCurrent = light === "Stale" ? parameter("stale") === "true" : parameter("light") === light;
    const href = filterLink({ light: undefined, stale: undefined, state: undefined, ...(isCurrent ? {} : filter) });
    const classes = `panel tile ${light}${count === 0 ? " unlit" : ""}`;
    const attributes = { class: classes, href, "aria-current": isCurrent ? "true" : undefined };
    return element("a", attributes, icon(light), element("strong", {}, number(count)), muted(light));
  };
  show(
    "totals",
    ...LIGHTS.map((light) => tile(light, fresh(summary, light), { light, stale: summary.stale && "false" })),
    summary.stale && tile("Stale", stale(summary), { stale: "true" }),
  );
  show("total", counted(summary.total, "resource"));
  const worst = summary.stale ? "Stale" : summary.light;
  const count = worst === "Stale" ? stale(summary) : worst && summary.lights[worst];
  document.title = count ? `${number(count)} ${worst} · Statelight` : "Statelight";
}

/** @param {Group} group */
function cell(group) {
  const worst = LIGHTS.find((light) => light !== "Online" && fresh(group, light) > 0);
  const light = worst ?? (group.stale ? "Stale" : "Online");
  const count = light === "Stale" ? stale(group) : fresh(group, light);
  const isInDoubt = light === "Online" && group.incomplete;
  const shown = isInDoubt ? "Unknown" : light;
  const share = `${number(count)} of ${number(group.total)} ${light}${isInDoubt ? ", but some may be missing" : ""}`;
  const title = `${orNone(group.kind)} in ${orNone(group.namespace)}: ${share}`;
  const href = filterLink({ namespace: group.namespace, kind: group.kind });
  return element(
    "a",
    { class: `cell ${shown}`, href, title, "aria-label": title },
    icon(shown),
    light === "Online" ? muted(number(count)) : element("b", {}, number(count)),
    count < group.total && muted(`of ${number(group.total)}`),
  );
}

/** @param {Summary} summary by namespace and kind, worst first */
export function showGrid({ groups, totalGroups }) {
  const isLarge = parameter("grid") === "large";
  const size = isLarge ? LARGE_GRID : GRID;
  const namespaces = [...new Set(groups.map((group) => group.namespace))];
  const rows = namespaces.slice(0, size.rows);
  const kinds = [...new Set(groups.filter((group) => rows.includes(group.namespace)).map((group) => group.kind))];
  const columns = kinds.slice(0, size.columns).sort();
  const cells = new Map(groups.map((group) => [JSON.stringify([group.namespace, group.kind]), group]));

  /**
   * @param {"row" | "col"} scope
   * @param {string | undefined} name
   */
  const heading = (scope, name) => {
    const filter = scope === "row" ? { namespace: name, kind: undefined } : { namespace: undefined, kind: name };
    return element("th", { scope }, element("a", { href: filterLink(filter) }, orNone(name)));
  };
  /** @param {string | undefined} namespace */
  const row = (namespace) => {
    const found = columns.map((kind) => cells.get(JSON.stringify([namespace, kind])));
    return element("tr", {}, heading("row", namespace), ...found.map((group) => element("td", {}, group && cell(group))));
  };

  const isCut = rows.length < namespaces.length || columns.length < kinds.length;
  const parts = [
    groups.length < totalGroups && `the worst ${number(groups.length)} of ${number(totalGroups)} cells`,
    rows.length < namespaces.length && `the worst ${rows.length} of ${number(namespaces.length)} namespaces`,
    columns.length < kinds.length && `the worst ${columns.length} of ${number(kinds.length)} kinds`,
  ];
  const toggle = link({ grid: isLarge ? undefined : "large" });
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("th"), ...columns.map((kind) => heading("col", kind)))),
    element("tbody", {}, ...rows.map(row)),
  );
  show(
    "grid",
    element(
      "div",
      { class: "heading" },
      element("h2", {}, "Namespaces by kind"),
      muted(parts.filter(Boolean).join(", ")),
      (isCut || isLarge) && element("a", { href: toggle }, isLarge ? "Show less" : "Show more"),
    ),
    groups.length > 0
      ? element("div", { class: "scroll" }, table)
      : element("p", { class: "empty" }, "Nothing is held yet. Push to /v1/resources, or start the server with --watch."),
  );
}
