// One headless Chromium, on the server whose URL is the first argument.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { chromium } from "playwright-core";

export const url = process.argv[2];

const PATIENCE_MS = 60_000;

export const NAMES = "#list td.Name";
/** Whatever says that something is well now. */
export const GREEN = ":is(#view, dialog[open]) .icon.Online:not(.doubted *), .tile.Online:not(.unlit, .doubted)";

export async function post(target, body) {
  // A connection that was kept would be dead after a restart.
  const response = await fetch(url + target, { method: "POST", body, headers: { connection: "close" } });
  const text = await response.text();
  assert.equal(response.status, 200, text);
  return JSON.parse(text);
}

/** Takes resources, or the text of a file. */
export async function push(resources, cluster = "") {
  const body = typeof resources === "string" ? resources : JSON.stringify(resources);
  assert.equal((await post(`v1/resources?${new URLSearchParams({ cluster })}`, body)).rejected, 0);
}

/** Has the test that runs this script "kill", "restart", "freeze" or "thaw" the server, and waits until it has. */
export async function server(action) {
  const replies = createInterface({ input: process.stdin });
  console.log(action);
  await replies[Symbol.asyncIterator]().next();
  replies.close();
}

/** Runs `steps`, and fails if the page throws, breaks its content policy or asks another server for anything. */
export async function inBrowser(steps, query = "") {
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
    const context = await browser.newContext({ viewport: { width: 1200, height: 800 }, locale: "en-GB" });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
    const page = await context.newPage();

    /** Waits for `read` to give what is expected. */
    const until = async (read, expected, subject) => {
      const deadline = Date.now() + PATIENCE_MS;
      let found = await read();
      while (!isDeepStrictEqual(found, expected) && Date.now() < deadline && faults.length === 0) found = await sleep(50).then(read);
      assert.deepEqual(faults, []);
      assert.deepEqual(found, expected, subject && `${subject}: found ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`);
    };
    const texts = async (selector, within = page) =>
      (await within.locator(selector).allInnerTexts()).map((text) => text?.replace(/\s+/g, " ").trim());
    /** Waits for the elements that match to have just these texts. */
    const see = (selector, expected, within = page) => until(() => texts(selector, within), expected, selector);
    /** Clicks the one link that has this name. */
    const follow = (name, selector = "body") => page.locator(selector).getByRole("link", { name, exact: true }).click();
    /** Saves a picture, if SCREENSHOTS names a folder. */
    const shoot = (name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

    await page.goto(url + query);
    await steps({ page, until, texts, see, follow, shoot });
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}
