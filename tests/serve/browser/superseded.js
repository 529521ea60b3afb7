import { inBrowser } from "./session.js";

await inBrowser(async ({ see, follow, shoot }) => {
  await see("#causes .empty", ["All is well, in 2 resources."]);
  await follow("Overview");
  await see("#grid .whole .cell.Online", ["2"]);
  await follow("Resources");
  await see("#list .badge", ["Online", "Superseded was Offline"]);
  await shoot("superseded");
});
