import assert from "node:assert/strict";

import { GREEN, inBrowser } from "./session.js";

await inBrowser(async ({ page, see, follow, shoot }) => {
  await see(".notice b", ["The cluster west is stale.", "The cluster east is incomplete."]);
  assert.match(await page.innerText("#notices"), /Its pusher has fallen silent\. It was last seen at .*The latest snapshot was not taken whole\./s);
  await see("#connection", ["Partly stale"]);
  await see("#causes .empty", ["No root cause is known, but not everything can be seen."]);
  await follow("Overview");
  assert.match(await page.getAttribute("#grid .cell.Unknown", "title"), /1 of 1 Online, but some may be missing/);
  await see(".tile.Online", ["1 Online, of those seen"]);
  await see(GREEN, []);
  assert.equal(await page.title(), "Incomplete · Statelight");
  await shoot("in-doubt");
});
