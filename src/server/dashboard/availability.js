// How a period divides among the lights.

import { LIGHTS, get } from "./api.js";
import { element, icon, muted, shape } from "./dom.js";
import { PACES, follow, pulse } from "./feeds.js";
import { answered } from "./parts.js";
import { duration, moment, percentage } from "./words.js";

/** @import { Query } from "./api.js" */

/**
 * The period starts no earlier than the history, or all would read 0% on a new server.
 * @param {Query} query
 * @param {AbortSignal} signal
 */
async function load(query, signal) {
  const whole = await get("availability", query, signal);
  // The server cuts its times to the millisecond, and what it cut off would count as Unknown.
  const start = Date.parse(pulse.data?.history.since ?? "") + 1;
  if (!(Date.parse(whole.since) < start && start < Date.parse(whole.until))) return whole;
  return get("availability", [["since", new Date(start).toISOString()], ...query.filter(([name]) => name !== "since")], signal);
}

/**
 * @param {Query} query
 * @param {string} measure what the percentage is of
 */
export function availability(query, measure) {
  const feed = follow(JSON.stringify(["availability", query]), (signal) => load(query, signal), PACES.calm);
  const body = answered(feed, ({ since, until, seconds, availability }) => {
    if (availability === undefined) return [muted("Nothing of this was held in this period.")];
    if (Date.parse(until) <= Date.parse(pulse.data?.history.since ?? "")) return [muted("The history starts after this period.")];
    const lights = LIGHTS.filter((light) => seconds[light] > 0).reverse();
    const whole = lights.reduce((sum, light) => sum + seconds[light], 0);
    let x = 0;
    // The content policy forbids a style attribute, so the widths are SVG's.
    const parts = lights.map((light) => {
      const width = (100 * seconds[light]) / whole;
      x += width;
      return shape("rect", { class: light, x: `${x - width}%`, width: `${width}%`, height: "100%" });
    });
    const legend = lights.map((light) => element("span", { class: "badge" }, icon(light), muted(`${light} ${duration(seconds[light])}`)));
    const period = `from ${moment(since)} to ${moment(until)}`;
    return [
      element("p", {}, `${measure} `, element("strong", {}, percentage(availability)), " of the time ", muted(period)),
      shape("svg", { class: "bar", "aria-hidden": "true" }, ...parts),
      element("p", { class: "legend" }, ...legend, seconds.Unknown > 0 && muted("Time that the server did not see is Unknown.")),
    ];
  });
  return element("div", { class: `availability${feed.isStale ? " doubted" : ""}`, "data-key": "availability" }, ...body);
}
