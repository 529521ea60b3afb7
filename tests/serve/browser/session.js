// One headless Chromium, on the server whose URL is the first argument.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { chromium } from "playwright-core";

export const url = process.argv[2];

const PATIENCE_MS = 60_000;

export async function push(resources, cluster = "") {
  const response = await fetch(`${url}v1/resources?cluster=${cluster}`, { method: "POST", body: JSON.stringify(resources) });
  assert.equal((await response.json()).rejected, 0);
}

/** Runs `steps`, and fails if the page throws, breaks its content policy or asks another server for anything. */
export async function inBrowser(steps) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 800 } });
    page.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));

    /** Waits for the elements that match to have just these texts. */
    const see = async (selector, expected) => {
      const read = async () => (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
      const deadline = Date.now() + PATIENCE_MS;
      while (!isDeepStrictEqual(await read(), expected) && Date.now() < deadline && faults.length === 0) await sleep(50);
      assert.deepEqual(faults, []);
      assert.deepEqual(await read(), expected, selector);
    };
    /** Saves a picture, if SCREENSHOTS names a folder. */
    const shoot = (name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

    await page.goto(url);
    await steps({ page, see, shoot });
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}
