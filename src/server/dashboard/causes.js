// What is broken in itself, with what each takes down.

import { element, icon, muted } from "./dom.js";
import { PACES, read } from "./feeds.js";
import { VIEWS, identity, link, parameter, parameters } from "./location.js";
import { answered, badge, empty, messageCell, pager, panel, resourceLink, whereabouts } from "./parts.js";
import { readTotals } from "./totals.js";
import { age, counted, number } from "./words.js";

/** @import { Cause, Named } from "./api.js" */

const CAUSES = { few: 50, most: 1000 };
const FEW_AFFECTED = 5;

/** @param {Cause} cause */
export const messageOf = (cause) => cause.message ?? (cause.state === "Missing" ? "It is needed, but does not exist." : undefined);

/** @param {Cause} cause */
export function affected(cause) {
  const isExpanded = parameter("expand") === identity(cause);
  const shown = isExpanded ? cause.affects : cause.affects.slice(0, FEW_AFFECTED);
  const rest = cause.totalAffected - shown.length;
  /** @param {Named} it */
  const item = (it) => {
    const place = it.namespace && it.namespace !== cause.namespace ? `${it.kind} ${it.namespace}/` : `${it.kind} `;
    return element("li", { "data-key": identity(it) }, muted(place), resourceLink({ ...it, cluster: cause.cluster }));
  };
  const toggle = link({ expand: isExpanded ? undefined : identity(cause) });
  return element(
    "ul",
    { class: "affected", "aria-label": "Affected" },
    ...shown.map(item),
    isExpanded && rest > 0 && element("li", { class: "plain" }, muted(`and ${number(rest)} more, too many to list`)),
    cause.affects.length > FEW_AFFECTED &&
      element("li", { class: "plain", "data-key": "toggle" }, element("a", { href: toggle }, isExpanded ? "Show fewer" : `and ${number(rest)} more`)),
  );
}

/**
 * @param {Cause} cause
 * @param {boolean} isStale
 */
function card(cause, isStale) {
  const lasted = age(cause.since);
  const labels = Object.entries(cause.labels ?? {}).map(([key, value]) => `${key.replace(/.*\//, "")}: ${value}`);
  return element(
    "li",
    { class: "cause", "data-key": identity(cause) },
    element("div", { class: "standing" }, badge(cause, isStale), lasted && element("time", { title: cause.since }, `for ${lasted}`)),
    element(
      "div",
      { class: "story" },
      element("h3", {}, resourceLink(cause), " ", muted([whereabouts(cause), ...labels].filter(Boolean).join(" · "))),
      messageCell({ message: messageOf(cause) }),
      cause.totalAffected > 0 && affected(cause),
    ),
    cause.totalAffected > 0 && element("div", { class: "reach" }, element("b", {}, number(cause.totalAffected)), muted(" affected")),
  );
}

/**
 * Finding no cause is good news only if all was seen.
 * @param {boolean} isInDoubt
 */
function noCauses(isInDoubt) {
  const { data: totals, isStale } = readTotals();
  if (isInDoubt || isStale || totals?.incomplete || totals?.stale) {
    return empty(icon("Unknown"), "No root cause is known, but not everything can be seen.");
  }
  // The totals heed neither filter, which may hide a cause whose own verdict is Online.
  if (totals?.light === "Online" && parameters("state", "light").length === 0) return empty(icon("Online"), `All is well, in ${counted(totals.total, "resource")}.`);
  if (parameters(...VIEWS.causes.filters).length > 0) return empty("No root cause matches.");
  return empty(totals?.total === 0 ? "Nothing is held yet. Push to /v1/resources, or start the server with --watch." : "No root cause is known.");
}

export function causesView() {
  const limit = parameter("more") ? CAUSES.most : CAUSES.few;
  const feed = read("causes", [["limit", `${limit}`], ...parameters(...VIEWS.causes.filters)], PACES.graph);
  const { items = [], total = 0, incomplete } = feed.data ?? {};
  const count = items.length < total ? `the first ${number(items.length)} of ${number(total)}` : number(total);
  const note = `${count}, those that affect most first${incomplete ? "; there may be others that cannot be seen" : ""}`;
  const body = answered(feed, () => [
    total > 0 ? element("ol", {}, ...items.map((cause) => card(cause, feed.isStale))) : noCauses(feed.isStale || Boolean(incomplete)),
    pager({ "Show more": items.length < total && limit < CAUSES.most && link({ more: "true" }) }),
  ]);
  return [panel("causes", [element("h2", {}, "Root causes"), total > 0 && muted(note)], body)];
}
