import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { fleet, minutesAgo } from "./fleet.js";
import { inBrowser, push, url } from "./session.js";

const node = (status, message) => ({
  apiVersion: "v1",
  kind: "Node",
  metadata: { name: "n1" },
  status: { conditions: [{ type: "Ready", status, message, lastTransitionTime: minutesAgo(12) }] },
});
const LOST = "Kubelet stopped posting node status.";
const shop = { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop", labels: { team: "storefront" } }, status: { phase: "Active" } };

await push([shop, node("True")], "prod");
await push(readFileSync("examples/outage.yaml", "utf8"), "prod");
await push([node("Unknown", LOST)], "prod");
await push(fleet, "staging");

await inBrowser(async ({ page, see, follow, shoot }) => {
  await see(".cause:nth-child(-n+3) :is(.badge, h3 a, .reach)", [
    "Offline", "n1", "5 affected", "Missing", "settings", "4 affected", "Progressing", "api-1-a", "2 affected",
  ]);
  await see(".tile.Warning:not(.unlit) .muted, #label option[value='=team=payments']", ["Warning", "payments"]);
  await shoot("dashboard");

  // A team hears of the Node under its Pods.
  await page.selectOption("#label", "=team=storefront");
  await see(".cause h3 a", ["n1", "settings", "api-1-a"]);
  await page.click("#clear");

  await follow("settings");
  await see("#standing", ["The server does not hold this resource. It may have been deleted, or never made."]);
  await page.click("#close");

  await follow("web-1-a");
  await see("#needs li", ["Offline n1 Node"]);
  await follow("n1", "#needs");
  await see("dialog h2, dialog article > .message", ["n1", LOST]);
  await page.locator("#affects").getByRole("link", { name: "web-1-b" }).waitFor();
  await see("#timeline .badge", ["Offline", "Online"]);
  assert.match(await page.innerText("#timeline li"), /so far[^]*Kubelet stopped/);
  await page.locator("#availability", { hasText: /Online [\d.]+% of the time from/ }).waitFor();
  await shoot("node");

  await page.setViewportSize({ width: 375, height: 800 });
  await shoot("phone-node");
  await page.click("#close");
  await shoot("phone-causes");
  await page.setViewportSize({ width: 1200, height: 800 });

  await page.goBack();
  await push([node("True")], "prod");
  await see("#timeline .badge", ["Online", "Offline", "Online"]);
  await push([{ type: "DELETED", object: node("True") }], "prod");
  await see("#timeline .badge", ["Deleted", "Online", "Offline", "Online"]);
  await page.click("#close");

  await follow("Changes");
  await see("#changes tbody tr:nth-child(-n+2) :is(.Change, .name)", ["Deleted from Online", "n1", "Online from Offline", "n1"]);
  await page.locator("#changes .bar").waitFor();
  await shoot("changes");
  await follow("Next page");
  await see("#changes .footer a", ["First page", "Next page"]);
  await page.fill("#search", "Kubelet");
  await see("#changes td.Change", ["Offline from Online"]);
  await follow("1h");
  await see(".chip", ["search Kubelet", "since 1h"]);
  await see("#changes td.Message", [LOST]);

  await page.goto(`${url}?view=changes&since=2h&until=1h`);
  await see("#changes > .empty", ["No change in this period matches."]);
});
