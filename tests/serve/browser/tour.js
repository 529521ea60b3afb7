import assert from "node:assert/strict";

import { fleet, labelled, resource } from "./fleet.js";
import { GREEN, NAMES, inBrowser, push, server, url } from "./session.js";

const MARKUP = '<img src=x onerror="document.title=1"><b>&amp;';

await inBrowser(async ({ page, see, follow, shoot }) => {
  const totals = (offline, online) => see(".tile", [`${offline} Offline`, "2 Warning", "1 Unknown", `${online} Online`]);
  await see("#causes .empty", ["Nothing is held yet. Push to /v1/resources, or start the server with --watch."]);
  await push(fleet);
  await totals(4, fleet.length - 7);
  await follow("Resources");
  await see("#list tr:nth-child(-n+2) td.Name", ["invoices-2931", "api"]);
  await shoot("resources");
  await follow("Overview");
  await see("#grid tbody tr:nth-child(-n+2) th", ["checkout", "billing"]);
  await shoot("overview");

  // No light is told by its colour alone.
  const shapes = await page.locator(".tile use").evaluateAll((uses) => uses.map((use) => use.getAttribute("href")));
  assert.equal(new Set(shapes).size, 4);
  await page.getByRole("link", { name: /^Pod in checkout: 2 of \d+ Offline$/ }).click();
  await page.waitForURL(/namespace=checkout&kind=Pod/);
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
  await see("dialog h2, #standing", ["thumbnails", "Warning"]);
  assert.match(await page.innerText("dialog"), /Deciding rule\s+\S+\.yaml, line \d+[^]*Synced: False\s+ReconcileError/);
  await shoot("detail");
  await page.goBack();
  await see("dialog[open]", []);
  await page.goForward();
  await see("dialog[open] h2", ["thumbnails"]);
  await page.keyboard.press("Escape");
  await page.waitForURL((location) => !location.searchParams.has("open"));

  const pods = fleet.filter((it) => it.kind === "Pod" && it.metadata.namespace === "identity").map((it) => it.metadata.name).sort();
  await page.goto(`${url}?view=resources&kind=Pod&namespace=identity`);
  await see(NAMES, pods.slice(0, 50));
  await page.getByRole("link", { name: "Next page" }).click();
  await see(NAMES, pods.slice(50));
  await page.click("#clear");
  await push([resource("Job", "billing", "invoices-2931")]);
  await totals(3, fleet.length - 6);

  await page.emulateMedia({ colorScheme: "dark" });
  const marked = resource("Queue", MARKUP, MARKUP, { conditions: [{ type: "Ready", status: "False", reason: MARKUP, message: MARKUP }] });
  await push([labelled({ ...marked, kind: MARKUP }, { team: MARKUP })], MARKUP);
  await page.fill("#search", "<img");
  await follow(MARKUP, "#list");
  await see("dialog[open] :is(h2, .message)", [MARKUP, MARKUP, MARKUP]);
  await see("#timeline .clamped, #labels a", [MARKUP, `team=${MARKUP}`]);
  await see(":is(main, dialog) img", []);
  await page.click("#close");
  await page.click("#clear");
  for (const [view, selector] of [["Root causes", ".cause h3 a"], ["Changes", "td.Resource a"], ["Overview", "tbody th a"]]) {
    await follow(view);
    await page.locator(selector, { hasText: MARKUP }).waitFor();
    await see("main img", []);
  }
  await shoot("dark");

  await follow("cluster", "#grid");
  await see("#grid tbody th", ["(none)", MARKUP]);
  await follow("team", "#grid");
  await see("#grid tbody th", ["payments", MARKUP, "content", "platform", "(none)"]);
  await page.getByRole("link", { name: /^All in content: 2 of \d+ Warning$/ }).click();
  await see(NAMES, ["thumbnails", "indexer"]);
  await see(".chip", ["label team=content", "light Warning"]);
  await page.click("#clear");
  await page.selectOption("#label", "=team=platform");
  await see(".tile:not(.Online) strong", ["0", "0", "1"]);
  await page.click("#clear");
  await follow("Overview");
  await page.locator("#grid .cell.Online").first().waitFor();

  await server("kill");
  await see("#connection", ["Disconnected"]);
  await see(".tile:not(.unlit)", [`${fleet.length + 1} Stale`]);
  await see(GREEN, []);
});
