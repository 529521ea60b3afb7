import assert from "node:assert/strict";

import { inBrowser, url } from "./session.js";

await inBrowser(async ({ page, see, shoot }) => {
  const signIn = async (token) => {
    await page.fill("#token", token);
    await page.keyboard.press("Enter");
  };
  await signIn("wrong");
  await page.locator("#sign-in-error", { hasText: "The server refused that token." }).waitFor();
  await shoot("sign-in");

  await signIn("example-token");
  await see("#connection", ["Live"]);
  await page.reload();
  await see("#connection", ["Live"]);
  assert.doesNotMatch(page.url(), /token/);

  await see(".notice b", ["The rule files do not load. The old rules still apply."]);
  assert.match(await page.innerText(".notice"), /rules\.yaml:1:.*<b>bold<\/b>/);
  await shoot("broken-rules");

  await page.evaluate("sessionStorage.clear()");
  await page.reload();
  await see("#connection", ["Signed out"]);
  for (const before of [url, "about:blank"]) {
    await page.goto(before);
    await page.goto(`${url}#token=example-token`);
    await see("#connection", ["Live"]);
    assert.equal(page.url(), url);
    await page.evaluate("sessionStorage.clear()");
  }
});
