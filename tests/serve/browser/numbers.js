import { fleet, thing } from "./fleet.js";
import { NAMES, inBrowser, post, push, url } from "./session.js";

await push(fleet);

await inBrowser(async ({ page, until, texts, see, follow }) => {
  /** Clicks a tile or a cell, and expects a list as long as its first number. */
  const leadsToItsNumber = async (selector) => {
    const count = parseInt(await page.locator(selector).first().innerText());
    await page.locator(selector).first().click();
    await until(async () => [parseInt(await texts("#count")), await page.locator(NAMES).count()], [count, Math.min(count, 50)], selector);
  };

  await see(".tile:not(.Online)", ["3 Offline", "0 Warning", "0 Unknown"]);
  await leadsToItsNumber(".tile.Offline");
  await see(".chip", ["namespace checkout", "light Offline"]);
  await page.fill("#search", "k2x");
  await see(NAMES, ["api-6d5f8-k2x7q"]);
  await leadsToItsNumber(".tile.Online");

  for (const cell of [".cell.Online", ".whole .cell.Offline", "td:not(.whole) .cell.Offline"]) {
    await page.goto(`${url}?view=resources&light=Offline`);
    await follow("Overview");
    await leadsToItsNumber(cell);
  }

  // The Stale filter outlives what made it useful, and must then be seen.
  const beat = (step, timeoutMillis) => post(`v1/heartbeat?cluster=west&session=a.1${step}`, JSON.stringify({ timeoutMillis, watch: {} }));
  await push([thing("Queue", "far", "quiet", true)], "west");
  await beat("&step=begin", 1);
  await page.goto(url);
  await leadsToItsNumber(".tile.Stale");
  await see(NAMES, ["quiet"]);
  await post("v1/resources?cluster=west&replace=true", JSON.stringify([thing("Queue", "far", "quiet", true)]));
  await see("#list .empty", ["No resource matches."]);
  await see(".chip, .tile.Stale[aria-current]", ["0 Stale", "stale true"]);
  await page.click(".chip");
  await see("#count", [`${fleet.length + 1} resources, worst first`]);

  // Filters that have no control, or several values, show too.
  await page.goto(`${url}?group=apps&namespace=web&namespace=checkout&label=team=payments&name=api`);
  await see(".chip", ["API group apps", "namespace web", "namespace checkout", "label team=payments", "name api"]);
  await see(NAMES, ["api"]);
  await follow("Remove the filter namespace checkout");
  await see("#list .empty", ["No resource matches."]);
}, "?namespace=checkout");
