// One resource in full, in a panel over the view.

import { availability } from "./availability.js";
import { affected, messageOf } from "./causes.js";
import { timeline } from "./changes.js";
import { element, muted, show } from "./dom.js";
import { PACES, read } from "./feeds.js";
import { identity } from "./location.js";
import { answered, badge, isOfStaleSource, resourceLink, whereabouts } from "./parts.js";
import { moment, number } from "./words.js";

/** @import { Condition, Query, Resource, Verdict } from "./api.js" */
/** @import { Child } from "./dom.js" */

/**
 * @param {string} id
 * @param {string} title
 * @param {Child[]} body
 */
const section = (id, title, ...body) => element("section", { id, "data-key": id }, element("h3", {}, title), ...body);

/** @param {[string, Child][]} entries */
const definitions = (entries) =>
  element("dl", {}, ...entries.flatMap(([name, value]) => (value ? [element("dt", {}, name), element("dd", {}, value)] : [])));

/** @param {Condition} condition */
const conditionCard = ({ type, status, reason, message, lastTransitionTime }) =>
  element(
    "div",
    { class: "panel condition" },
    element("b", {}, [type, status].filter(Boolean).join(": ")),
    muted([reason, lastTransitionTime && moment(lastTransitionTime)].filter(Boolean).join(" · ")),
    message && element("p", { class: "message" }, message),
  );

/**
 * @param {Query} query
 * @param {string} cluster
 */
function relations(query, cluster) {
  const feed = read("relations", query, PACES.graph);
  /** @type {(items: Verdict[], total: number) => Child[]} */
  const list = (items, total) => {
    const entries = items.map((item) => {
      const it = { ...item, cluster };
      const standing = badge(it, feed.isStale || isOfStaleSource(it));
      const place = [it.kind, it.namespace].filter(Boolean).join(" · ");
      return element("li", { "data-key": identity(it) }, standing, " ", element("span", {}, resourceLink(it), " ", muted(place)));
    });
    const note = total === 0 ? "Nothing that the server holds." : items.length < total && `The worst ${items.length} of ${number(total)}.`;
    return [note && muted(note), element("ul", { class: "related" }, ...entries)];
  };
  return [
    section("needs", "Needs", ...answered(feed, (data) => list(data.needs, data.totalNeeds))),
    section("affects", "Affects", ...answered(feed, (data) => list(data.affects, data.totalAffected))),
  ];
}

/**
 * Only other resources show that something is Missing, or that a Service selects nothing.
 * @param {Query} query
 * @param {string} wanted its identity
 */
function faultByRelations(query, wanted) {
  const feed = read("causes", [["limit", "1000"], ...query.filter(([name]) => name !== "name")], PACES.graph);
  const cause = feed.data?.items.find((it) => identity(it) === wanted);
  if (!cause) return undefined;
  const message = element("p", { class: "message" }, messageOf(cause));
  return section("fault", "As a root cause", badge(cause, feed.isStale), message, cause.totalAffected > 0 && affected(cause));
}

/**
 * @param {Resource} resource
 * @param {boolean} isStale
 */
function particulars(resource, isStale) {
  const { rules, rule, conditions = [] } = resource;
  const labels = Object.entries(resource.labels ?? {}).map(([key, value]) => {
    const href = `?${new URLSearchParams({ view: "resources", label: `${key}=${value}` })}`;
    return element("li", {}, element("a", { href }, `${key}=${value}`));
  });
  const facts = Object.entries({
    Light: resource.stale || isStale ? `${resource.light}, when last seen` : resource.light,
    "API version": resource.apiVersion,
    Cluster: resource.cluster,
    Since: resource.since && moment(resource.since),
    Labels: labels.length > 0 && element("ul", { id: "labels" }, ...labels),
    "Rule set": rules ?? "none decided",
    "Deciding rule": rule ? `${rule.file}, line ${rule.line}` : rules && "the default: no group held",
    Note: resource.outdated && "The rules have been reloaded since this verdict.",
  });
  const cards = conditions.length > 0 ? conditions.map(conditionCard) : [muted("The deciding rule read none.")];
  return [section("facts", "Details", definitions(facts)), section("conditions", "Conditions", ...cards)];
}

/** @param {{cluster: string, group: string, kind: string, namespace: string, name: string}} wanted */
export function showDetail(wanted) {
  const query = Object.entries(wanted);
  const feed = read("resources", query);
  const resource = feed.data?.items[0];
  const rest = [
    feed.data && (resource?.light ?? "Online") === "Online" && faultByRelations(query, identity(wanted)),
    section("availability", "Availability", availability(query, "Online")),
    section("timeline", "Timeline", ...timeline(query)),
  ];
  const body = answered(feed, () =>
    resource
      ? [
          element("p", { id: "standing" }, badge(resource, feed.isStale)),
          resource.message && element("p", { class: "message" }, resource.message),
          ...rest,
          ...relations(query, wanted.cluster),
          ...particulars(resource, feed.isStale),
        ]
      : [element("p", { id: "standing" }, "The server does not hold this resource. It may have been deleted, or never made."), ...rest],
  );
  const heading = [element("h2", {}, wanted.name), muted(whereabouts(wanted))];
  show("detail-body", element("article", { "data-key": JSON.stringify(query) }, ...heading, ...body));
}
