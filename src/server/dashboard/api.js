// The server's routes, and the token that opens them.

/** @typedef {"Offline" | "Warning" | "Unknown" | "Online"} Light */
/** @typedef {Record<Light, number>} Lights */
/** @typedef {{total: number, states: Record<string, number>, lights: Lights, light?: Light, stale?: Lights, incomplete?: true}} Tally */
/** @typedef {Tally & {light: Light, namespace?: string, kind?: string, cluster?: string}} Group */
/** @typedef {Tally & {groups: Group[], totalGroups: number}} Summary */
/** @typedef {{type?: string, status?: string, reason?: string, message?: string, lastTransitionTime?: string}} Condition */
/**
 * @typedef {object} Resource
 * @property {string} [cluster]
 * @property {string} [apiVersion]
 * @property {string} [kind]
 * @property {string} [namespace]
 * @property {string} name
 * @property {string} state
 * @property {Light} light
 * @property {string} [rules]
 * @property {{file: string, line: number}} [rule]
 * @property {string} [message]
 * @property {string} [since]
 * @property {Condition[]} [conditions]
 * @property {boolean} [stale]
 * @property {boolean} [outdated]
 * @property {boolean} [superseded]
 */
/** @typedef {{items: Resource[], next?: string}} Page */
/** @typedef {{group: string, kind: string, cause: "lost" | "forbidden" | "incomplete", message: string}} Problem */
/** @typedef {{cluster: string, ready: boolean, error?: string, problems: Problem[], gaps: string[]}} Watch */
/** @typedef {{name: string, stale: boolean, lastSeen?: string, cause?: string, watch?: Watch}} Cluster */
/** @typedef {{durable: boolean, error?: string}} Storage */
/** @typedef {{startedAt: string, storage: Storage, clusters: Cluster[], resources: number, maxResources: number, rules: {outdated: number, error?: string}}} Status */
/** @typedef {{"v1/status": Status, "v1/summary": Summary, "v1/resources": Page}} Routes */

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

/** Signs in with the link that the server prints, and takes the token out of the address and the history. */
export function takeTokenFromLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (/^[!-~]+$/.test(token)) setToken(token);
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 */
async function request(url, signal) {
  const headers = hasToken() ? { authorization: `Bearer ${sessionStorage.getItem(TOKEN)}` } : undefined;
  const response = await fetch(url, { headers, signal });
  if (!response.ok) {
    const body = await response.json().catch(() => ({}));
    throw new Refusal(response.status, body.error ?? `HTTP status ${response.status}`);
  }
  return response;
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {string[][]} query
 * @param {AbortSignal} signal
 * @returns {Promise<Routes[Route]>}
 */
export async function get(route, query, signal) {
  return (await request(`${route}?${new URLSearchParams(query)}`, signal)).json();
}

/**
 * Calls `changed` whenever events arrive, until the stream ends. It does not parse them, so that a
 * flood costs little. EventSource cannot send the token.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export async function follow(changed, signal) {
  const response = await request("v1/events", signal);
  await response.body?.pipeTo(new WritableStream({ write: changed }));
}
