// The server's routes, and the token that opens them.

/** @typedef {"Offline" | "Warning" | "Unknown" | "Online"} Light */
/** @typedef {Record<Light, number>} Lights */
/** @typedef {{total: number, states: Record<string, number>, lights: Lights, light?: Light, stale?: Lights, incomplete?: true}} Tally */
/** @typedef {Tally & {[dimension: string]: unknown}} Group */
/** @typedef {Tally & {groups: Group[], totalGroups: number}} Summary */
/** @typedef {{type?: string, status?: string, reason?: string, message?: string, lastTransitionTime?: string}} Condition */
/** @typedef {{cluster?: string, apiVersion?: string, kind?: string, namespace?: string, name: string}} Named */
/** @typedef {Named & {state: string, light: Light, message?: string, labels?: Record<string, string>}} Verdict */
/**
 * @typedef {object} Held
 * @property {string} [rules]
 * @property {{file: string, line: number}} [rule]
 * @property {string} [since]
 * @property {Condition[]} [conditions]
 * @property {boolean} [stale]
 * @property {boolean} [outdated]
 * @property {boolean} [superseded]
 */
/** @typedef {Verdict & Held} Resource */
/** @typedef {Resource & {affects: Named[], totalAffected: number}} Cause */
/** @typedef {Verdict & {id: number, time: string, previousState?: string, deleted?: true, lastedSeconds?: number, ongoing?: true}} Change */
/** @typedef {{since: string, until: string, seconds: Lights, absentSeconds: number, availability?: number}} Availability */
/** @typedef {{group: string, kind: string, cause: "lost" | "forbidden" | "incomplete", message: string}} Problem */
/** @typedef {{cluster: string, ready: boolean, error?: string, problems: Problem[], gaps: string[]}} Watch */
/** @typedef {{name: string, stale: boolean, incomplete: boolean, lastSeen?: string, cause?: string, watch?: Watch}} Cluster */
/**
 * @typedef {object} Status
 * @property {{durable: boolean, error?: string}} storage
 * @property {Cluster[]} clusters
 * @property {number} resources
 * @property {number} maxResources
 * @property {{outdated: number, error?: string}} rules
 * @property {string[]} labels
 * @property {{since: string}} history
 * @property {{name: string, error?: string}[]} notifications
 */
/**
 * @typedef {object} Routes
 * @property {Status} status
 * @property {Summary} summary
 * @property {{items: Resource[], next?: string}} resources
 * @property {{items: Cause[], total: number, incomplete?: true}} causes
 * @property {{items: Change[], next?: string, since: string}} history
 * @property {Availability} availability
 * @property {{needs: Verdict[], totalNeeds: number, affects: Verdict[], totalAffected: number}} relations
 */
/** @typedef {string[][]} Query */

/** @type {Light[]} */
export const LIGHTS = ["Offline", "Warning", "Unknown", "Online"];

// A cookie would go to every port of the host, and a query into logs and history.
const TOKEN = "statelight-token";

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const hasToken = () => sessionStorage.getItem(TOKEN) !== null;

/** @param {string} token */
export const setToken = (token) => sessionStorage.setItem(TOKEN, token);

/**
 * Signs in with the link that the server prints, and takes the token out of the address and the history.
 * @returns whether there was one
 */
export function takeTokenFromLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return false;
  history.replaceState(null, "", location.pathname + location.search);
  if (/^[!-~]+$/.test(token)) setToken(token);
  return true;
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Routes[Route]>}
 */
export async function get(route, query, signal) {
  // Without `exact`, a filter for the cluster `prod,eu` would take `prod` too.
  const exact = route === "status" || route === "relations" ? [] : [["exact", "true"]];
  const headers = hasToken() ? { authorization: `Bearer ${sessionStorage.getItem(TOKEN)}` } : undefined;
  // With the cache in use, a browser makes each window wait for another's request to the same address.
  const response = await fetch(`v1/${route}?${new URLSearchParams([...query, ...exact])}`, { headers, signal, cache: "no-store" });
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, typeof error === "string" ? error : `the answer had the status ${response.status}`);
}
