// The count of each light: in the tiles, and in the window's title.

import { LIGHTS } from "./api.js";
import { element, icon, muted, show } from "./dom.js";
import { read } from "./feeds.js";
import { SCOPE, countLink, currentView, parameter, parameters } from "./location.js";
import { number } from "./words.js";

/** @import { Light, Tally } from "./api.js" */
/** @typedef {{counts: Record<Light | "Stale", number>, isInDoubt: boolean}} Counts each resource counts once */

export const readTotals = () => read("summary", parameters(...SCOPE));

/**
 * @param {Tally} tally
 * @param {boolean} isStale whether the tally itself is old, which makes all of it stale
 * @returns {Counts}
 */
export function countsOf(tally, isStale) {
  const counts = { ...tally.lights, Stale: 0 };
  for (const light of LIGHTS) {
    const stale = isStale ? tally.lights[light] : (tally.stale?.[light] ?? 0);
    counts[light] -= stale;
    counts.Stale += stale;
  }
  return { counts, isInDoubt: Boolean(tally.incomplete) || isStale };
}

/**
 * The filter that lists what `countsOf` counts under a light.
 * @param {Light | "Stale"} light
 * @param {Tally | undefined} tally
 * @param {boolean} isStale
 */
export function filterFor(light, tally, isStale) {
  if (light === "Stale") return isStale ? {} : { stale: "true" };
  return { light, stale: tally?.stale && "false" };
}

export function showTotals() {
  const { data, isStale } = readTotals();
  const { counts, isInDoubt } = data ? countsOf(data, isStale) : {};
  const isOfStale = parameter("stale") === "true";

  /** @param {Light | "Stale"} light */
  const tile = (light) => {
    const isCurrent = currentView() === "resources" && (light === "Stale" ? isOfStale : parameter("light") === light);
    const isDoubted = light === "Online" && (isInDoubt || !data);
    const attributes = {
      class: ["panel tile", light, !counts?.[light] && "unlit", isDoubted && "doubted"].filter(Boolean).join(" "),
      href: countLink(filterFor(light, data, isStale)),
      "aria-current": isCurrent ? "true" : undefined,
      "data-key": light,
    };
    const label = isDoubted && counts?.Online ? "Online, of those seen" : light;
    return element("a", attributes, icon(light), element("strong", {}, counts ? number(counts[light]) : "–"), muted(label));
  };
  show("totals", ...LIGHTS.map(tile), (Boolean(counts?.Stale) || isOfStale) && tile("Stale"));

  const worst = /** @type {const} */ (["Offline", "Stale", "Warning", "Unknown", "Online"]).find((light) => counts?.[light]);
  const news = isInDoubt && (worst ?? "Online") === "Online" ? "Incomplete" : counts && worst && `${number(counts[worst])} ${worst}`;
  document.title = news ? `${news} · Statelight` : "Statelight";
}
