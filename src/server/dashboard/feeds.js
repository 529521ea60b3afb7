// Keeps the answers that the page shows up to date.
//
// Drawing reads each answer by its question, and a feed that a drawing did not read is dropped. So an answer can never
// be shown for another question. Each feed is asked again on its own schedule, and a slow one holds up no other.
//
// It polls, and does not follow /v1/events: all of a browser's windows share six connections to a host, and a stream
// would hold one for good.

import { Refusal, get } from "./api.js";
import { sentence } from "./words.js";

/** @import { Query, Routes } from "./api.js" */
/** @typedef {{pause: number, patience: number}} Pace the least time between answers, and when one is late, in ms */

export const PACES = {
  pulse: { pause: 1000, patience: 5000 },
  live: { pause: 1500, patience: 10_000 },
  /** For what changes slowly: the choices of a filter, and availability. */
  calm: { pause: 10_000, patience: 30_000 },
  /** For the routes that build a graph of a whole cluster. */
  graph: { pause: 2000, patience: 60_000 },
};

const TICK_MS = 200;
const RETRY_MS = 1000;

/** @template T */
export class Feed {
  /** @type {T | undefined} */
  data;
  /** @type {unknown} why the latest request failed */
  error;
  /** Whether `data` may no longer be true. */
  isStale = false;
  /** @type {{controller: AbortController, start: number} | undefined} */
  #request;
  #dueAt = 0;
  #lastCost = 0;

  /**
   * @param {(signal: AbortSignal) => Promise<T>} load
   * @param {Pace} pace
   */
  constructor(load, pace) {
    this.load = load;
    this.pace = pace;
  }

  /** Asks if it is time to, and notices an answer that is late. */
  tick() {
    if (!this.#request) {
      if (performance.now() >= this.#dueAt) void this.#ask();
      return;
    }
    const waited = performance.now() - this.#request.start;
    if (waited > this.pace.patience && !this.error) this.#fail(new DOMException("", "TimeoutError"));
    // A late answer is still welcome, but its connection may be dead.
    if (waited > 2 * this.pace.patience) this.stop();
  }

  /** Gives up any request under way. The next tick asks again. */
  stop() {
    this.#request?.controller.abort();
    [this.#request, this.#dueAt] = [undefined, 0];
  }

  async #ask() {
    const request = (this.#request = { controller: new AbortController(), start: performance.now() });
    const [outcome] = await Promise.allSettled([this.load(request.controller.signal)]);
    if (request !== this.#request) return;
    this.#request = undefined;
    const now = performance.now();
    if (outcome.status === "rejected") {
      this.#dueAt = now + (outcome.reason instanceof Refusal && outcome.reason.status < 500 ? 5 * RETRY_MS : RETRY_MS);
      this.#fail(outcome.reason);
      return;
    }
    // What is costly is asked less often. It takes two slow answers in a row, since one may be a passing stall.
    const cost = now - request.start;
    this.#dueAt = now + Math.max(this.pace.pause, Math.min(4 * cost, 4 * this.#lastCost, this.pace.patience));
    [this.data, this.error, this.isStale, this.#lastCost] = [outcome.value, undefined, false, cost];
    changed();
  }

  /** @param {unknown} error */
  #fail(error) {
    [this.error, this.isStale] = [error, true];
    changed();
  }
}

/** Tells whether the server is there. No navigation restarts it, so clicking cannot hide a server that hangs. */
export const pulse = new Feed((signal) => get("status", [], signal), PACES.pulse);

/** @type {Map<string, Feed<any>>} */
const feeds = new Map();
/** @type {Set<string>} */
const wanted = new Set();
let redraw = () => {};
let isRedrawDue = false;

/** Answers come in bunches, which share one redraw. */
function changed() {
  if (isRedrawDue) return;
  isRedrawDue = true;
  setTimeout(() => {
    isRedrawDue = false;
    redraw();
  }, 15);
}

/**
 * @template T
 * @param {string} question all that the answer depends on
 * @param {(signal: AbortSignal) => Promise<T>} load
 * @returns {Feed<T>}
 */
export function follow(question, load, pace = PACES.live) {
  const feed = feeds.get(question) ?? new Feed(load, pace);
  feeds.set(question, feed);
  wanted.add(question);
  if (pulse.error) feed.isStale = true;
  return feed;
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Query} query
 */
export function read(route, query, pace = PACES.live) {
  const ask = (/** @type {AbortSignal} */ signal) => get(route, query, signal);
  /** @type {typeof ask} Windows take turns at slow routes, two at a time, which leaves connections for the rest. */
  const askInTurn = async (signal) => navigator.locks.request(`${route} ${Math.round(Math.random())}`, { signal }, () => ask(signal));
  return follow(JSON.stringify([route, query, pace]), pace === PACES.graph && isSecureContext ? askInTurn : ask, pace);
}

/**
 * Runs `draw`, and from then on keeps just the feeds that it read.
 * @param {() => void} draw
 */
export function reading(draw) {
  wanted.clear();
  draw();
  for (const [question, feed] of feeds) {
    if (wanted.has(question)) continue;
    feed.stop();
    feeds.delete(question);
  }
  tick();
}

/** Whether the server wants a token, or another one. */
export const isLockedOut = () => pulse.error instanceof Refusal && [401, 403].includes(pulse.error.status);

function tick() {
  if (!isLockedOut()) pulse.tick();
  for (const feed of feeds.values()) {
    if (pulse.error || (document.hidden && feed.pace === PACES.graph)) {
      feed.stop();
      feed.isStale = true;
    } else {
      feed.tick();
    }
  }
}

/** Starts over, as with a new token. */
export function reconnect() {
  pulse.stop();
  [pulse.data, pulse.error] = [undefined, undefined];
  redraw();
}

/** @param {() => void} listener called when there is something new to draw */
export function startPolling(listener) {
  redraw = listener;
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", listener);
}

/** Why something on the page is no longer refreshed, though the server is there. */
export function lag() {
  // A 404 is an answer: the resource has gone.
  const isFault = (/** @type {unknown} */ error) => error && !(error instanceof Refusal && error.status < 500);
  return [...feeds.values()].find((feed) => feed.data !== undefined && isFault(feed.error))?.error;
}

/**
 * The browser's own words for a failure, such as "Failed to fetch", help nobody.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refusal) return sentence(error.message);
  if (error instanceof DOMException && error.name === "TimeoutError") return "It is taking too long to answer.";
  if (error instanceof SyntaxError) return "What answered was not Statelight, but perhaps a proxy's sign-in page.";
  return "It cannot be reached: it may be restarting, or the network may be down.";
}
