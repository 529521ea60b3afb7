// The list of resources.

import { element, muted } from "./dom.js";
import { read } from "./feeds.js";
import { VIEWS, identity, parameters } from "./location.js";
import { answered, badge, cursorPager, empty, hasClusters, messageCell, panel, resourceLink, table } from "./parts.js";
import { age, counted } from "./words.js";

/** @import { Resource } from "./api.js" */

/**
 * @param {Resource[]} items
 * @param {boolean} isStale
 */
const rows = (items, isStale) =>
  table(items, identity, {
    State: (it) => badge(it, isStale),
    Name: resourceLink,
    Kind: (it) => it.kind,
    Namespace: (it) => it.namespace,
    Cluster: hasClusters() && ((it) => it.cluster),
    Since: (it) => element("time", { title: it.since }, age(it.since)),
    Message: messageCell,
  });

export function resourcesView() {
  const filters = parameters(...VIEWS.resources.filters);
  const page = read("resources", [["limit", "50"], ...filters, ...parameters("cursor")]);
  // A summary cannot search.
  const total = parameters("q", "name").length === 0 ? read("summary", filters).data?.total : undefined;
  const count = element("span", { id: "count" }, total === undefined ? "worst first" : `${counted(total, "resource")}, worst first`);
  const body = answered(page, ({ items }) => [items.length > 0 ? rows(items, page.isStale) : empty("No resource matches.")]);
  return [panel("list", [element("h2", {}, "Resources"), muted(count)], [...body, cursorPager(page.data?.next)])];
}
