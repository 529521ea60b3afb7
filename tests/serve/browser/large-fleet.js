import assert from "node:assert/strict";

import { thing, times } from "./fleet.js";
import { NAMES, inBrowser, push } from "./session.js";

const tenant = (index) => `tenant-${String(index).padStart(3, "0")}`;

// `spread` has the most that is Offline, but no bad cell as large as those of the 30 others.
await push([
  ...times(46, (index) => thing(`Kind${index}`, "spread", "x", false)),
  ...times(30, (row) => times(9, (index) => thing("Queue", `heap-${row}`, `x${index}`, false))).flat(),
  ...times(600, (row) => ["Queue", "Topic", "Table", "Cache"].map((kind) => thing(kind, tenant(row), "x", true))).flat(),
]);

await inBrowser(async ({ page, until, see, follow, shoot }) => {
  await see("#grid tbody tr:first-child :is(th, .whole)", ["spread", "46"]);
  await see("#grid .heading > .muted", ["1 to 25 of 631, worst first; the worst 8 of their 47 kinds"]);
  await shoot("large-fleet");
  await follow("Show all kinds");
  await until(() => page.locator("#grid tbody tr:first-child .cell").count(), 47);
  await follow("Next page");
  await see("#grid .heading > .muted", ["26 to 50 of 631, worst first"]);

  // A click at the foot of the grid brings its list into sight.
  await page.setViewportSize({ width: 1200, height: 500 });
  await page.locator("#grid .cell").last().click();
  await see(NAMES, ["x"]);
  const { y, height } = await page.locator(NAMES).boundingBox();
  assert.ok(y >= 0 && y + height <= 500, `the row is at ${y}`);

  // The healthiest namespace is past the 500th, and its cells are past the 2,000th.
  await page.goto(page.url().replace(/\?.*/, "?view=overview&page=26"));
  await see("#grid tbody tr:last-child :is(th, td)", [tenant(599), "4", "1", "1", "1", "1"]);
  await see("#grid .footer a", ["Previous page"]);
  await until(() => page.locator("#namespace option").count(), 632);
  await page.selectOption("#namespace", `=${tenant(599)}`);
  await see("#grid tbody th", [tenant(599)]);

  await page.click("#clear");
  await follow("Root causes");
  await see("#causes .heading .muted", ["the first 50 of 316, those that affect most first"]);
  await follow("Show more");
  await until(() => page.locator(".cause").count(), 316);
}, "?view=overview");
