import assert from "node:assert/strict";

import { inBrowser } from "./session.js";

await inBrowser(async ({ page, see, shoot }) => {
  await see(".notice b", ["The cluster west is stale.", "The cluster east is incomplete."]);
  assert.match(await page.innerText("#notices"), /Its pusher has fallen silent\. It was last seen at .*The latest snapshot was not taken whole\./s);
  await see("#grid .cell.Online", []);
  assert.match(await page.getAttribute("#grid .cell.Unknown", "title"), /1 of 1 Online, but some may be missing/);
  await shoot("in-doubt");
});
