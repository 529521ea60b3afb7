import assert from "node:assert/strict";

import { thing, times } from "./fleet.js";
import { NAMES, inBrowser, push } from "./session.js";

const names = times(60, (index) => `q${String(index).padStart(2, "0")}`);
await push(names.map((name) => thing("Queue", "shop", name, true)));

await inBrowser(async ({ page, until, see }) => {
  const press = (key) => page.keyboard.press(key);
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.innerText.replace(/\s+/g, " "));
  const enter = (name) => page.getByRole("link", { name, exact: true }).press("Enter");

  await see(".tile.Online", ["60 Online"]);
  await press("Tab");
  await press("Tab");
  assert.equal(await focused(), "search");

  await enter("60 Online");
  await see(NAMES, names.slice(0, 50));
  assert.equal(await focused(), "60 Online");

  // The link is gone from the last page, so the next Tab starts at the head of the list.
  await enter("Next page");
  await see(NAMES, names.slice(50));
  assert.equal(await focused(), "view");
  await press("Tab");
  assert.equal(await focused(), "q50");

  await enter("Clear all");
  await see(NAMES, names.slice(0, 50));
  assert.equal(await focused(), "controls");

  // The focus stays with its resource when a row comes above it, and when its own row moves.
  await page.getByRole("link", { name: "q05" }).focus();
  await push([thing("Queue", "shop", "a-new", false)]);
  await see("#list tr:first-child td.Name", ["a-new"]);
  assert.equal(await focused(), "q05");
  await push([thing("Queue", "shop", "q05", false)]);
  await see("#list tr:nth-child(-n+2) td.Name", ["a-new", "q05"]);
  assert.equal(await focused(), "q05");

  await press("Enter");
  await see("dialog[open] h2", ["q05"]);
  await press("Escape");
  await see("dialog[open]", []);
  await until(focused, "q05");

  await press("/");
  await page.keyboard.type("q59");
  await see(NAMES, ["q59"]);
  assert.equal(await focused(), "search");
});
