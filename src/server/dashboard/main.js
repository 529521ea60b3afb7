// Draws the page from the URL and the server's answers, whenever either changes.

import { hasToken, setToken, takeTokenFromLink } from "./api.js";
import { causesView } from "./causes.js";
import { changesView } from "./changes.js";
import { showDetail } from "./detail.js";
import { find, keepingFocus, show } from "./dom.js";
import { explain, isLockedOut, pulse, reading, reconnect, startPolling } from "./feeds.js";
import { showControls } from "./filters.js";
import { currentView, opened } from "./location.js";
import { startNavigation } from "./navigation.js";
import { liveness, showNotices } from "./notices.js";
import { overviewView } from "./overview.js";
import { resourcesView } from "./resources.js";
import { showTotals } from "./totals.js";

const VIEWS = { causes: causesView, overview: overviewView, resources: resourcesView, changes: changesView };

const signIn = find("sign-in", HTMLFormElement);
const token = find("token", HTMLInputElement);
const detail = find("detail", HTMLDialogElement);

/** The form stays until the server takes a token, and calls one refused only if the server did. */
function showSignIn() {
  const wasHidden = signIn.hidden;
  if (isLockedOut()) signIn.hidden = false;
  else if (pulse.data) signIn.hidden = true;
  if (wasHidden && !signIn.hidden) token.focus();
  const waiting = pulse.error ? "The token will be tried when the server answers." : "Signing in…";
  show("sign-in-error", !signIn.hidden && hasToken() && (isLockedOut() ? `The server refused that token. ${explain(pulse.error)}` : waiting));
}

function draw() {
  const [status, failure] = isLockedOut() ? [] : [pulse.data, pulse.error];
  const connection = isLockedOut() ? "Signed out" : failure ? "Disconnected" : status ? liveness(status) : "Connecting";
  show("connection", connection);
  find("connection", HTMLElement).dataset.state = connection;
  showNotices(status, failure);
  find("main", HTMLElement).hidden = find("search", HTMLElement).hidden = !status;
  if (status) {
    showTotals();
    showControls(status);
    show("view", ...VIEWS[currentView()](status));
  } else {
    document.title = "Statelight";
  }
  const resource = status && opened();
  if (resource) showDetail(resource);
  if (resource && !detail.open) detail.showModal();
  if (!resource) detail.close();
  showSignIn();
}

const redraw = () => reading(() => keepingFocus(draw));

signIn.addEventListener("submit", (event) => {
  event.preventDefault();
  setToken(token.value.trim());
  signIn.reset();
  reconnect();
});
addEventListener("hashchange", () => takeTokenFromLink() && reconnect());

takeTokenFromLink();
startPolling(redraw);
startNavigation(redraw);
