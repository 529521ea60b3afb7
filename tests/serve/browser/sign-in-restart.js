import { inBrowser, server } from "./session.js";

await inBrowser(async ({ page, see }) => {
  await page.fill("#token", "wrong");
  await page.keyboard.press("Enter");
  await page.locator("#sign-in-error", { hasText: "refused" }).waitFor();

  await server("kill");
  await page.fill("#token", "example-token");
  await page.keyboard.press("Enter");
  await see("#sign-in-error", ["The token will be tried when the server answers."]);
  await server("restart");
  await see("#connection", ["Live"]);
  await see("#sign-in:visible", []);
});
