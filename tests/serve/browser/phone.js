import assert from "node:assert/strict";

import { fleet, thing } from "./fleet.js";
import { inBrowser, push, url } from "./session.js";

const LONG = "kube-prometheus-stack-prometheus-node-exporter-canary-7c9d8f6b54-";
const MESSAGE = "back-off 5m0s restarting failed container node-exporter";

await push([...fleet, ...["k2x7q", "w9m4t"].map((end) => thing("Exporter", "monitoring", LONG + end, false, MESSAGE))]);

/** Runs in the page. Whether every line of an element's text lies within the window, and within each box around it. */
function isWhole(node) {
  const range = document.createRange();
  range.selectNodeContents(node);
  const text = range.getBoundingClientRect();
  for (let around = node; around; around = around.parentElement) {
    const box = around.getBoundingClientRect();
    if (text.left < box.left - 1 || text.right > box.right + 1 || text.bottom > box.bottom + 1) return false;
  }
  return text.width > 0 && text.right <= innerWidth;
}

await inBrowser(async ({ page, follow, shoot }) => {
  const fits = async () => assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), page.url());
  for (const width of [1200, 800, 375]) {
    await page.setViewportSize({ width, height: 800 });
    for (const view of ["causes", "changes", "resources"]) {
      await page.goto(`${url}?view=${view}&kind=Exporter`);
      for (const text of [`${LONG}k2x7q`, `${LONG}w9m4t`, MESSAGE]) {
        assert.ok(await page.getByText(text).first().evaluate(isWhole), `${text} in ${view} at ${width}`);
      }
      await fits();
      await shoot(`long-names-${view}-${width}`);
    }
  }
  await follow(`${LONG}k2x7q`);
  await page.locator("#timeline li").waitFor();
  assert.ok(await page.locator("dialog h2").evaluate(isWhole));
  assert.ok(await page.locator("dialog").evaluate((node) => node.scrollWidth <= node.clientWidth));
  await page.goto(`${url}?view=overview`);
  await page.locator(".cell").first().waitFor();
  await fits();
  await shoot("phone-overview");
});
