// What keeps the page from telling the whole truth.

import { element, icon, show } from "./dom.js";
import { explain, lag } from "./feeds.js";
import { counted, moment, orNone, sentence } from "./words.js";

/** @import { Cluster, Light, Problem, Status } from "./api.js" */

const MAX_NAMES = 8;
/** Past this many clusters with notices, the rest are only named. */
const MAX_CLUSTERS = 3;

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
 * One word for the header. It is Live only if every source is.
 * @param {Status} status
 */
export function liveness({ clusters }) {
  if (clusters.length > 0 && clusters.every((it) => it.stale)) return "Stale";
  if (lag() || clusters.some((it) => it.stale || it.watch?.problems.some(({ cause }) => cause === "lost"))) return "Partly stale";
  return clusters.some((it) => it.incomplete) ? "Incomplete" : "Live";
}

/**
 * @param {Status | undefined} status
 * @param {unknown} failure why the server's last answer is all there is
 */
export function showNotices(status, failure) {
  if (failure || !status) {
    show("notices", !!failure && notice("Stale", "The server gives no answer, so nothing here is live.", `${explain(failure)} This page keeps trying.`));
    return;
  }
  const { rules, storage } = status;
  const troubled = status.clusters.filter((cluster) => noticesOf(cluster, true).length > 0);
  troubled.sort((a, b) => Number(b.stale) - Number(a.stale));
  const others = troubled.slice(MAX_CLUSTERS).map((cluster) => orNone(cluster.name));
  show(
    "notices",
    !!lag() && notice("Stale", "The server does not refresh all of this page.", explain(lag())),
    storage.error && notice("Offline", "The server cannot store pushes, and refuses them.", sentence(storage.error)),
    !storage.durable &&
      status.clusters.length === 0 &&
      notice("Unknown", "Nothing has been pushed since the server started.", "It keeps nothing across a restart."),
    rules.error && notice("Warning", "The rule files do not load. The old rules still apply.", rules.error),
    rules.outdated > 0 && notice("Unknown", `Earlier rules judged ${counted(rules.outdated, "resource")}.`, "They are being judged again."),
    status.resources >= status.maxResources &&
      notice("Warning", "The server is full.", `It takes no more than ${counted(status.maxResources, "resource")}.`),
    ...status.notifications.map(({ name, error }) => error && notice("Warning", `Notifications do not reach ${name}.`, sentence(error))),
    ...troubled.slice(0, MAX_CLUSTERS).flatMap((cluster) => noticesOf(cluster, status.clusters.length > 1)),
    others.length > 0 && notice("Unknown", `${counted(others.length, "other cluster")} cannot be seen in full.`, listed(others)),
  );
}

/** @param {string[]} names */
const listed = (names) => names.slice(0, MAX_NAMES).join(", ") + (names.length > MAX_NAMES ? `, and ${names.length - MAX_NAMES} more` : "");

/**
 * @param {Cluster} cluster
 * @param {boolean} isOneOfMany
 */
function noticesOf({ name, stale, lastSeen, cause, watch }, isOneOfMany) {
  const subject = name ? `The cluster ${name}` : "The unnamed cluster";
  const reason = cause ? sentence(cause) : "";
  if (stale) {
    if (!lastSeen) return [notice("Stale", `${subject} has never been reached.`, reason)];
    return [notice("Stale", `${subject} is stale.`, `${reason} It was last seen at ${moment(lastSeen)}.`)];
  }
  const notices = cause ? [notice("Unknown", `${subject} is incomplete.`, reason)] : [];
  if (!watch) return notices;
  const where = isOneOfMany ? ` in ${name}` : "";
  if (!watch.ready) notices.push(notice("Stale", `${subject} is being listed.`, "Totals are not complete."));
  for (const [kindOfCause, [light, heading]] of Object.entries(CAUSES)) {
    const problems = watch.problems.filter((problem) => problem.cause === kindOfCause);
    if (problems[0]) notices.push(notice(light, `${heading}${where}: ${listed(problems.map((it) => it.kind))}.`, sentence(problems[0].message)));
  }
  if (watch.gaps.length > 0) notices.push(notice("Unknown", `Not all is watched${where}.`, sentence(watch.gaps.join("; "))));
  return notices;
}
