import { resource } from "./fleet.js";
import { inBrowser, push, url } from "./session.js";

const service = { apiVersion: "v1", kind: "Service", metadata: { namespace: "shop", name: "front" }, spec: { selector: { app: "none" } } };
const node = { apiVersion: "v1", kind: "Node", metadata: { name: "n2" }, status: { conditions: [{ type: "Ready", status: "True" }] } };
await push([service, node, { ...resource("Pod", "shop", "web"), spec: { nodeName: "n1" } }]);

await inBrowser(async ({ page, see, follow }) => {
  await follow("front");
  await see("#standing, #fault .badge", ["Online", "Offline"]);
  await page.goto(url);
  await follow("n1");
  await see("#fault .badge, #fault .message, #fault .affected a", ["Missing", "It is needed, but does not exist.", "web"]);

  await page.goto(`${url}?light=Unknown`);
  await see("#causes .empty", ["No root cause matches."]);
  await page.goto(`${url}?view=changes&until=48h`);
  await see("#changes .availability", ["The history starts after this period."]);
  await page.goto(`${url}?view=overview&page=9`);
  await see("#grid .empty", ["This page is past the last one."]);
  await follow("Previous page");
  await page.waitForURL(/page=1/);
});
