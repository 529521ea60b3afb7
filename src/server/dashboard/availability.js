// How a period divides among the lights.

import { LIGHTS } from "./api.js";
import { element, icon, muted, shape } from "./dom.js";
import { PACES, read } from "./feeds.js";
import { answered } from "./parts.js";
import { duration, percentage } from "./words.js";

/** @import { Query } from "./api.js" */

/**
 * @param {Query} query
 * @param {string} caption what follows the percentage
 */
export function availability(query, caption) {
  const feed = read("availability", query, PACES.calm);
  const body = answered(feed, ({ seconds, availability }) => {
    if (availability === undefined) return [muted("Nothing of this was held in this period.")];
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
    return [
      element("p", {}, element("strong", {}, percentage(availability)), muted(` ${caption}`)),
      shape("svg", { class: "bar", "aria-hidden": "true" }, ...parts),
      element("p", { class: "legend" }, ...legend, seconds.Unknown > 0 && muted("Time that the server did not see is Unknown.")),
    ];
  });
  return element("div", { class: `availability${feed.isStale ? " doubted" : ""}`, "data-key": "availability" }, ...body);
}
