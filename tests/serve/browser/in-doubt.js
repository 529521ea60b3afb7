import assert from "node:assert/strict";

import { inBrowser } from "./session.js";

await inBrowser(async ({ page, see, shoot }) => {
  await see(".notice b", ["Earlier rules judged 1 resource.", "The latest snapshot was not taken whole: east."]);
  await see("#grid .cell.Online", []);
  assert.match(await page.getAttribute("#grid .cell.Unknown", "title"), /1 of 1 Online, but some may be missing/);
  await shoot("in-doubt");
});
