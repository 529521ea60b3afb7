// What shows at a glance: notices, totals and the grid.

import { LIGHTS } from "./api.js";
import { counted, element, icon, muted, number, orNone, show } from "./dom.js";
import { filterLink, link, parameter } from "./location.js";

/** @import { Group, Light, Problem, Status, Summary, Tally } from "./api.js" */

const GRID = { rows: 6, columns: 10 };
const LARGE_GRID = { rows: 200, columns: 60 };

/** @type {Record<Problem["cause"], [Light | "Stale", string]>} */
const CAUSES = {
  lost: ["Stale", "The watch is lost, so these are stale"],
  forbidden: ["Unknown", "The cluster refuses to show these"],
  incomplete: ["Warning", "Some of these are left out"],
};

/**
 * @param {Light | "Stale"} light
 * @param {string} heading
 * @param {string} detail
 */
const notice = (light, heading, detail) =>
  element("div", { class: `notice ${light}` }, icon(light), element("p", {}, element("b", {}, heading), " ", detail));

/**
 * @param {Status | undefined} status
 * @param {string | undefined} failure why the server's last answer is all there is
 */
export function showNotices(status, failure) {
  if (failure || !status) {
    show("notices", failure && notice("Stale", "The server gives no answer, so nothing here is live.", failure));
    return;
  }
  const { rules, watch } = status;
  const notices = [
    rules.error && notice("Warning", "The rule files do not load. The old rules still apply.", rules.error),
    rules.outdated > 0 &&
      notice("Unknown", `Earlier rules judged ${counted(rules.outdated, "resource")}.`, "Pushed ones stay so until their next push."),
    status.failedSnapshots.length > 0 &&
      notice(
        "Unknown",
        `The latest snapshot was not taken whole: ${status.failedSnapshots.slice(0, 8).map(orNone).join(", ")}.`,
        "Resources may be missing, or gone.",
      ),
    status.resources >= status.maxResources &&
      notice("Warning", "The server is full.", `It takes no more than ${counted(status.maxResources, "resource")}.`),
  ];
  if (watch?.error) {
    notices.push(notice("Stale", `The cluster ${watch.cluster} gives no answer, so its resources are stale.`, watch.error));
  } else if (watch) {
    if (!watch.ready) notices.push(notice("Stale", `The cluster ${watch.cluster} is being listed.`, "Totals are not complete."));
    for (const [cause, [light, heading]] of Object.entries(CAUSES)) {
      const problems = watch.problems.filter((problem) => problem.cause === cause);
      const kinds = problems.slice(0, 8).map((problem) => problem.kind);
      if (problems.length > kinds.length) kinds.push(`and ${problems.length - kinds.length} more`);
      if (problems[0]) notices.push(notice(light, `${heading}: ${kinds.join(", ")}.`, problems[0].message));
    }
    if (watch.gaps.length > 0) notices.push(notice("Unknown", "Not all is watched.", watch.gaps.join("; ")));
  }
  show("notices", ...notices);
}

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
