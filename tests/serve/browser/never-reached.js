import { GREEN, inBrowser } from "./session.js";

await inBrowser(async ({ see, shoot }) => {
  await see("#connection", ["Stale"]);
  await see(".notice b", ["The cluster local has never been reached."]);
  await see("#causes .empty", ["No root cause is known, but not everything can be seen."]);
  await see(GREEN, []);
  await shoot("never-reached");
});
