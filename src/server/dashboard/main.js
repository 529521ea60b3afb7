// Keeps the page equal to the server. It asks only for counts and one page, however much is held.

import { LIGHTS, Refusal, follow, get, hasToken, setToken, takeTokenFromLink } from "./api.js";
import { find, show } from "./dom.js";
import { filterLink, link, parameter, parameters } from "./location.js";
import { showNotices } from "./notices.js";
import { showGrid, showTotals } from "./overview.js";
import { COARSE_FILTERS, FILTERS, SELECTS, showDetail, showFilters, showList } from "./resources.js";

/** @import { Tally } from "./api.js" */
/** @typedef {Awaited<ReturnType<typeof load>>} View */

const MIN_PAUSE_MS = 500;
/** Messages, notices and staleness change with no event. */
const POLL_MS = 3000;
const TIMEOUT_MS = 10_000;
const TYPING_MS = 200;

const main = find("main", HTMLElement);
const signIn = find("sign-in", HTMLFormElement);
const search = find("search", HTMLInputElement);
const detail = find("detail", HTMLDialogElement);

/** @type {View | undefined} */
let view;
let loading = new AbortController();
let following = new AbortController();
let hasChanged = false;
let loadedAt = 0;
let pause = MIN_PAUSE_MS;
let typing = 0;

/** @param {AbortSignal} signal */
async function load(signal) {
  const open = parameter("open");
  const isCounted = parameters("q", "name").length === 0;
  const [status, grid, clusters, page, matches, opened] = await Promise.all([
    get("v1/status", [], signal),
    get("v1/summary", [["by", "namespace,kind"], ["limit", "2000"], ...parameters("cluster")], signal),
    get("v1/summary", [["by", "cluster"], ["limit", "500"]], signal),
    get("v1/resources", [["limit", "50"], ...parameters(...FILTERS, "cursor")], signal),
    isCounted ? get("v1/summary", parameters(...COARSE_FILTERS), signal) : undefined,
    open ? get("v1/resources", [...new URLSearchParams(open)], signal) : undefined,
  ]);
  return { status, grid, clusters, page, matches, opened };
}

/** @param {View} view */
function render({ grid, clusters, page, matches, opened }) {
  showTotals(grid);
  showGrid(grid);
  showFilters(grid, clusters);
  showList(page, matches?.total, clusters.totalGroups > 1);
  if (opened && parameter("open")) {
    showDetail(opened.items[0]);
    if (!detail.open) detail.showModal();
  } else {
    detail.close();
  }
}

/**
 * What the server last said may no longer be true.
 * @param {View} view
 */
function markStale({ grid, page, opened }) {
  /** @type {Tally[]} */
  const tallies = [grid, ...grid.groups];
  for (const tally of tallies.filter(({ lights }) => LIGHTS.some((light) => lights[light]))) tally.stale = tally.lights;
  for (const resource of [...page.items, ...(opened?.items ?? [])]) resource.stale = true;
}

async function refresh() {
  loading.abort();
  const { signal } = (loading = new AbortController());
  const start = performance.now();
  [hasChanged, loadedAt] = [false, Infinity];
  try {
    view = await load(AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]));
    showNotices(view.status, undefined);
    show("connection", view.grid.stale ? "Partly stale" : "Live");
    [main.hidden, signIn.hidden] = [false, true];
    render(view);
  } catch (error) {
    if (signal.aborted) return;
    fail(error);
  }
  loadedAt = performance.now();
  // A slow server, or a slow search, is asked less often.
  pause = Math.max(MIN_PAUSE_MS, 4 * (loadedAt - start));
}

/** @param {unknown} error */
function fail(error) {
  if (error instanceof Refusal && (error.status === 401 || (error.status === 403 && hasToken()))) {
    [main.hidden, signIn.hidden, view] = [true, false, undefined];
    detail.close();
    document.title = "Statelight";
    showNotices(undefined, undefined);
    show("total");
    show("connection", "Signed out");
    show("sign-in-error", hasToken() && "The server refused that token.");
  } else if (error instanceof Refusal && error.status === 400 && location.search) {
    // The URL was edited into something that the server does not take.
    go("?", "replace");
  } else {
    showNotices(undefined, error instanceof Error ? error.message : String(error));
    show("connection", "Disconnected");
    if (view) {
      markStale(view);
      render(view);
    }
  }
}

/**
 * @param {string} url
 * @param {"push" | "replace"} how
 */
function go(url, how = "push") {
  history[`${how}State`](null, "", url);
  arrive();
}

function arrive() {
  takeTokenFromLink();
  clearTimeout(typing);
  if (search.value.trim() !== (parameter("q") ?? "")) search.value = parameter("q") ?? "";
  void refresh();
}

async function followEvents() {
  const changed = () => void (hasChanged = true);
  for (;;) {
    // A browser has few connections for each host, so a hidden tab gives its own back.
    if (!document.hidden && !main.hidden) {
      following = new AbortController();
      await follow(changed, following.signal).then(changed, changed);
    }
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

document.addEventListener("click", (event) => {
  const anchor = event.target instanceof Element && event.target.closest("a");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (anchor.closest(".footer")) search.scrollIntoView({ block: "center" });
  go(anchor.href);
});
for (const name of SELECTS) {
  const select = find(name, HTMLSelectElement);
  select.addEventListener("change", () => go(filterLink({ [name]: select.value ? select.value.slice(1) : undefined })));
}
search.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => go(filterLink({ q: search.value.trim() || undefined }), "replace"), TYPING_MS);
});
find("close", HTMLButtonElement).addEventListener("click", () => detail.close());
detail.addEventListener("close", () => parameter("open") && view && !detail.open && go(link({ open: undefined })));
signIn.addEventListener("submit", (event) => {
  event.preventDefault();
  setToken(find("token", HTMLInputElement).value.trim());
  signIn.reset();
  void refresh();
});
document.addEventListener("visibilitychange", () => (document.hidden ? following.abort() : void refresh()));
addEventListener("popstate", arrive);

setInterval(() => {
  const wait = hasChanged ? pause : Math.max(pause, POLL_MS);
  if (signIn.hidden && performance.now() - loadedAt > wait) void refresh();
}, 100);
arrive();
void followEvents();
