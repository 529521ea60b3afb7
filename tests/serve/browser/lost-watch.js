import assert from "node:assert/strict";

import { GREEN, inBrowser } from "./session.js";

await inBrowser(async ({ page, see, follow, shoot }) => {
  await see(".tile", ["0 Offline", "0 Warning", "0 Unknown", "0 Online", "1 Stale"]);
  await page.locator("#connection", { hasText: /stale/i }).waitFor();
  assert.match(await page.innerText(".notice"), /stale/);
  assert.equal(await page.title(), "1 Stale · Statelight");
  await see("#causes .empty", ["No root cause is known, but not everything can be seen."]);
  await follow("Overview");
  await see("#grid .cell.Stale", ["1", "1"]);
  await see(GREEN, []);
  await follow("Resources");
  await see("#list .badge", ["Stale was Online"]);
  await see(GREEN, []);
  await shoot("lost-watch");
  await follow("watched");
  await see("#timeline .badge", ["Stale was Online"]);
});
