// Changes of state, newest first: of many resources in a view, and of one in its timeline.

import { availability } from "./availability.js";
import { element, muted } from "./dom.js";
import { read } from "./feeds.js";
import { SCOPE, VIEWS, filterLink, parameter, parameters } from "./location.js";
import { answered, badge, cursorPager, empty, isOfStaleSource, messageCell, panel, resourceLink, switcher, table, whereabouts } from "./parts.js";
import { duration, moment } from "./words.js";

/** @import { Change, Query } from "./api.js" */

const PERIODS = ["1h", "12h", "24h", "7d", "30d"];
const DEFAULT_PERIOD = "24h";
const TIMELINE_LENGTH = 10;

/**
 * The past stays true, so only a state that is said to go on can be stale.
 * @param {Change} change
 * @param {boolean} isStale
 */
const entered = (change, isStale) => badge(change, change.ongoing && (isStale || isOfStaleSource(change)));

/** @param {Change} change */
const lasted = ({ lastedSeconds, ongoing }) => lastedSeconds !== undefined && `${duration(lastedSeconds)}${ongoing ? " so far" : ""}`;

/** @param {Change} change */
const origin = ({ previousState }) => (previousState ? `from ${previousState}` : "first seen");

/** @param {Change} change */
const when = ({ time }) => element("time", { title: time }, moment(time));

/**
 * @param {Change[]} items
 * @param {boolean} isStale
 */
const rows = (items, isStale) =>
  table(items, (it) => `${it.id}`, {
    Time: when,
    Change: (it) => element("span", {}, entered(it, isStale), " ", muted(origin(it))),
    Resource: (it) => element("div", {}, resourceLink(it), element("div", { class: "muted" }, whereabouts(it))),
    Lasted: lasted,
    Message: messageCell,
  });

export function changesView() {
  const since = parameter("since") ?? (parameter("until") ? undefined : DEFAULT_PERIOD);
  const start = since ? [["since", since]] : [];
  const filters = parameters(...VIEWS.changes.filters.filter((name) => name !== "since"));
  const page = read("history", [["limit", "50"], ...start, ...filters, ...parameters("cursor")]);
  const periods = PERIODS.map((text) => ({
    text,
    href: filterLink({ since: text === DEFAULT_PERIOD ? undefined : text, until: undefined }),
    isCurrent: text === since,
  }));
  const note = page.data && muted(`newest first; the history goes back to ${moment(page.data.since)}`);
  // Availability cannot heed a search or a state, and would be taken for that of the rows.
  const share =
    parameters("q", "state", "light").length === 0 &&
    availability([...start, ...parameters(...SCOPE, "name", "until")], "All Online");
  const body = answered(page, ({ items }) => [share, items.length > 0 ? rows(items, page.isStale) : empty("No change in this period matches.")]);
  const heading = [element("h2", {}, "Changes"), note, switcher("Period", periods)];
  return [panel("changes", heading, [...body, cursorPager(page.data?.next)])];
}

/** @param {Query} resource its identity */
export function timeline(resource) {
  const page = read("history", [["limit", `${TIMELINE_LENGTH}`], ...resource]);
  /** @param {Change} it */
  const entry = (it) =>
    element(
      "li",
      { "data-key": `${it.id}` },
      element("div", {}, entered(it, page.isStale), " ", muted(lasted(it)), when(it)),
      messageCell(it),
    );
  const all = `?${new URLSearchParams([["view", "changes"], ...resource, ["since", PERIODS.at(-1) ?? ""]])}`;
  return answered(page, ({ items, next, since }) => [
    items.length > 0 ? element("ol", { class: "timeline" }, ...items.map(entry)) : muted(`No change since ${moment(since)}.`),
    next && element("a", { href: all }, "Earlier changes"),
  ]);
}
