import assert from "node:assert/strict";

import { thing } from "./fleet.js";
import { NAMES, inBrowser, push, url } from "./session.js";

await push([thing("Queue", "shop", "orders", false, "in prod"), thing("Queue", "web", "pages", true)], "prod");
await push([thing("Queue", "shop", "orders", false, "in Europe")], "prod,eu");

await inBrowser(async ({ page, see, follow, shoot }) => {
  // A comma is part of a name.
  await page.selectOption("#cluster", "=prod,eu");
  await see("#list td.Message", ["in Europe"]);
  await see(".tile.Offline", ["1 Offline"]);
  await follow("orders");
  await see("dialog article > .message, #timeline .clamped", ["in Europe", "in Europe"]);

  // A filter that the server refuses costs no other.
  for (const [name, value] of [["state", "Bogus"], ["light", "Purple"], ["label", "owner=me"]]) {
    await page.goto(`${url}?view=resources&namespace=web&${name}=${value}`);
    await page.locator("#list .empty", { hasText: "The server does not take this view's filters." }).waitFor();
    await see(".chip", ["namespace web", `${name} ${value}`]);
    await see("#connection", ["Live"]);
    await shoot("bad-filter");
    await follow(`Remove the filter ${name} ${value}`);
    await see(NAMES, ["pages"]);
  }

  // A search is one step of the history, however many keys it takes.
  await page.goto(url);
  await follow("Overview");
  await page.fill("#search", "r");
  await page.waitForURL(/q=r$/);
  await page.fill("#search", "rope");
  await see("#list td.Message", ["in Europe"]);
  await page.goBack();
  await see("#grid tbody th", ["shop", "web"]);
  assert.equal(await page.inputValue("#search"), "");
  await page.goForward();
  await see(".chip", ["search rope"]);

  // These share one pool of six connections, and each counts as in sight.
  const windows = [];
  while (windows.length < 7) {
    const window = await page.context().newPage();
    await window.goto(url);
    await see(".cause h3 a", ["orders", "orders"], window);
    windows.push(window);
  }
  await push([thing("Queue", "web", "pages", false)], "prod");
  for (const window of windows) await see("#connection, .tile.Offline, #causes .heading .muted", ["Live", "3 Offline", "3, those that affect most first"], window);
}, "?view=resources");
