import assert from "node:assert/strict";

import { fleet, resource } from "./fleet.js";
import { inBrowser, push, url } from "./session.js";

const NAMES = "#list td:nth-child(2)";
const MARKUP = '<img src=x onerror="document.title=1"><b>&amp;';

await inBrowser(async ({ page, see, shoot }) => {
  const totals = (offline, online) => see(".tile", [`${offline} Offline`, "2 Warning", "1 Unknown", `${online} Online`]);
  await see("#list", ["No resource matches."]);
  await push(fleet);
  await totals(4, fleet.length - 7);
  await see("#grid tbody tr:nth-child(-n+2) th", ["checkout", "billing"]);
  await see("#list tr:nth-child(-n+2) td:nth-child(2)", ["invoices-2931", "api"]);
  await shoot("dashboard");

  // No light is told by its colour alone.
  const shapes = await page.locator(".tile use").evaluateAll((uses) => uses.map((use) => use.getAttribute("href")));
  assert.equal(new Set(shapes).size, 4);
  await page.getByRole("link", { name: /^Pod in checkout: 2 of \d+ Offline$/ }).click();
  await page.waitForURL(/namespace=checkout&kind=Pod/);
  await page.locator(".tile.Offline").click();
  await see(NAMES, ["api-6d5f8-k2x7q", "api-6d5f8-w9m4t"]);

  // The URL holds the filters.
  await page.fill("#search", "K2X");
  await see(NAMES, ["api-6d5f8-k2x7q"]);
  await page.reload();
  await see(NAMES, ["api-6d5f8-k2x7q"]);
  assert.deepEqual([await page.inputValue("#search"), await page.inputValue("#kind")], ["K2X", "=Pod"]);
  await page.click("#clear");
  await page.selectOption("#light", "=Warning");
  await see(NAMES, ["thumbnails", "indexer"]);

  await page.getByRole("link", { name: "thumbnails" }).click();
  await see("dialog h2", ["thumbnails"]);
  assert.match(await page.innerText("dialog"), /Deciding rule\s+\S+\.yaml, line \d+[^]*Synced: False\s+ReconcileError/);
  await shoot("detail");
  await page.goBack();
  await see("dialog[open]", []);
  await page.goForward();
  await see("dialog[open] h2", ["thumbnails"]);
  await page.keyboard.press("Escape");
  await page.waitForURL((location) => !location.searchParams.has("open"));

  const pods = fleet.filter((it) => it.kind === "Pod" && it.metadata.namespace === "identity").map((it) => it.metadata.name).sort();
  await page.goto(`${url}?kind=Pod&namespace=identity`);
  await see(NAMES, pods.slice(0, 50));
  await page.getByRole("link", { name: "Next page" }).click();
  await see(NAMES, pods.slice(50));
  await page.goto(`${url}?light=Purple`);
  await page.waitForURL((location) => !location.search);

  // A live change leaves the focus alone.
  await page.locator(".tile.Warning").focus();
  await push([resource("Job", "billing", "invoices-2931")]);
  await totals(3, fleet.length - 6);
  assert.equal(await page.locator(".tile.Warning:focus").count(), 1);

  await page.emulateMedia({ colorScheme: "dark" });
  const marked = resource("Queue", MARKUP, MARKUP, { conditions: [{ type: "Ready", status: "False", reason: MARKUP, message: MARKUP }] });
  await push([{ ...marked, kind: MARKUP }], encodeURIComponent(MARKUP));
  await page.fill("#search", "<img");
  await page.locator("#list").getByRole("link", { name: MARKUP }).click();
  await see("dialog[open] :is(h2, .message)", [MARKUP, MARKUP, MARKUP]);
  assert.equal(await page.locator(":is(main, dialog) img").count(), 0);
  await page.click("#close");
  await page.click("#clear");
  await see("#list tr:nth-child(2) td:nth-child(2)", ["api"]);
  await shoot("dark");

  await page.setViewportSize({ width: 390, height: 800 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await shoot("phone");

  process.kill(Number(process.argv[3]), "SIGTERM");
  await see("#connection", ["Disconnected"]);
  await see(".tile:not(.unlit)", [`${fleet.length + 1} Stale`]);
  await see(":is(#grid, #list) .Online", []);
});
