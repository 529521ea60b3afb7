import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { thing } from "./fleet.js";
import { NAMES, inBrowser, push, server } from "./session.js";

await push([thing("Queue", "one", "a", false), thing("Queue", "two", "b", true)]);

await inBrowser(async ({ page, until, texts, see, follow }) => {
  await see(NAMES, ["a", "b"]);
  await server("freeze");
  let clicks = 0;
  const clickAndRead = async () => {
    await page.click(clicks++ % 2 ? ".tile.Online" : ".tile.Offline");
    return texts("#connection");
  };
  await until(clickAndRead, ["Disconnected"]);
  assert.match(await page.innerText(".notice"), /It is taking too long to answer/);

  // Long enough for a request to be given up. A pause that grew with the failure would then be 40 seconds.
  await page.click(".tile.Online");
  await sleep(6000);
  await server("thaw");
  const thawedAt = Date.now();
  await see("#connection", ["Live"]);
  await see("#list .badge", ["Online"]);
  assert.ok(Date.now() - thawedAt < 20_000);

  // The answers of the slow routes are held back on their way, for longer than makes a server count as hung.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/v1\/(causes|relations)/, (route) => released.then(() => route.continue()));
  await page.click("#clear");
  await follow("a");
  await see("#timeline .badge", ["Offline"]);
  await see("#needs .empty", ["Loading…"]);
  await page.click("#close");
  await follow("Root causes");
  await sleep(6000);
  await push([thing("Queue", "two", "c", true)]);
  await see(".tile.Online", ["2 Online"]);
  await see("#connection, #causes .empty", ["Live", "Loading…"]);
  release();
  await see(".cause h3 a", ["a"]);
}, "?view=resources");
