import assert from "node:assert/strict";

import { inBrowser } from "./session.js";

await inBrowser(async ({ page, see, shoot }) => {
  await see(".tile", ["0 Offline", "0 Warning", "0 Unknown", "0 Online", "1 Stale"]);
  await see("#connection", ["Partly stale"]);
  await see("#list .badge", ["Stale was Online"]);
  await see("#grid .cell.Stale", ["1"]);
  await see(":is(#grid, #list) .Online", []);
  assert.match(await page.innerText(".notice"), /stale/);
  assert.equal(await page.title(), "1 Stale · Statelight");
  await shoot("lost-watch");
});
