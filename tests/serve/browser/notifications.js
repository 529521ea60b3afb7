import { inBrowser } from "./session.js";

await inBrowser(async ({ page, shoot }) => {
  await page.locator(".notice", { hasText: /^Notifications do not reach .*404/ }).waitFor();
  await shoot("notifications");
});
