import assert from "node:assert/strict";

import { thing } from "./fleet.js";
import { GREEN, NAMES, inBrowser, push, server } from "./session.js";

await push([thing("Queue", "one", "a", false, "a is broken"), thing("Queue", "two", "b", true)]);

await inBrowser(async ({ page, texts, see, follow, shoot }) => {
  await follow("a");
  await see("dialog article > .message", ["a is broken"]);
  await page.locator("#namespace option", { hasText: "two" }).waitFor({ state: "attached" });
  await server("kill");
  await see("#connection", ["Disconnected"]);
  await see("#standing", ["Stale was Offline"]);
  await see(".notice", [
    "The server gives no answer, so nothing here is live. " +
      "It cannot be reached: it may be restarting, or the network may be down. This page keeps trying.",
  ]);

  // These are read at once: the old answer must not show even for a moment.
  await page.click("#close");
  await follow("b");
  assert.deepEqual(await texts("dialog[open] h2"), ["b"]);
  assert.doesNotMatch(await page.innerText("dialog"), /a is broken|Offline/);
  await page.click("#close");
  assert.deepEqual(await texts("#list .badge"), ["Stale was Offline", "Stale was Online"]);
  assert.deepEqual(await texts(GREEN), []);
  await page.selectOption("#namespace", "=two");
  assert.deepEqual(await texts(NAMES), []);
  assert.deepEqual(await texts(".tile strong"), ["–", "–", "–", "–"]);
  assert.match(await page.innerText("#list"), /This needs an answer from the server/);
  assert.doesNotMatch(await page.innerText("body"), /fetch|Error/);
  await shoot("server-down");

  await server("restart");
  await see("#connection", ["Live"]);
  await see(NAMES, ["b"]);
  await see("#list .badge", ["Online"]);
}, "?view=resources");
