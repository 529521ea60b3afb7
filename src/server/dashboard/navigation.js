// Turns clicks and keys into changes of the URL.

import { find } from "./dom.js";
import { pickedLink } from "./filters.js";
import { VIEWS, currentView, filterLink, link, opened, parameter } from "./location.js";

const TYPING_MS = 200;

const search = find("search", HTMLInputElement);
const detail = find("detail", HTMLDialogElement);
const view = find("view", HTMLElement);

let redraw = () => {};
let typing = 0;
/** Whether typing made the current entry of the history. More typing then replaces it, so that a search is one step. */
let isSearching = false;

function arrive() {
  clearTimeout(typing);
  if (search.value.trim() !== (parameter("q") ?? "")) search.value = parameter("q") ?? "";
  redraw();
}

/** @param {string} url */
function go(url, isTyped = false) {
  if (new URL(url, location.href).search === location.search) return;
  const place = () => [currentView(), parameter("cursor"), parameter("page")].join();
  const before = place();
  history[isTyped && isSearching ? "replaceState" : "pushState"](null, "", url);
  isSearching = isTyped;
  arrive();
  // A link at the foot of a long view leads to the head of the next.
  if (place() !== before && !isTyped) {
    const { top } = view.getBoundingClientRect();
    if (top < 0 || top > 0.75 * innerHeight) find("controls", HTMLElement).scrollIntoView();
  }
}

function runSearch() {
  const q = search.value.trim() || undefined;
  if (q === parameter("q")) return;
  go(filterLink({ q, view: VIEWS[currentView()].filters.includes("q") ? currentView() : "resources" }), true);
}

/** @param {() => void} listener called when the URL has changed */
export function startNavigation(listener) {
  redraw = listener;
  document.addEventListener("click", (event) => {
    const anchor = event.target instanceof Element && event.target.closest("a");
    if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(anchor.href);
  });
  document.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && go(pickedLink(target)));
  document.addEventListener("keydown", (event) => {
    const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (event.key !== "/" || isInField || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search.focus();
    search.select();
  });
  search.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(runSearch, TYPING_MS);
  });
  const closeDetail = () => opened() && go(link({ open: undefined }));
  find("close", HTMLButtonElement).addEventListener("click", closeDetail);
  detail.addEventListener("cancel", closeDetail);
  addEventListener("popstate", () => {
    isSearching = false;
    arrive();
  });
  arrive();
}
