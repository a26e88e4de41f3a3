/** Chooses the page from the address. Each is loaded only when it is needed. */

import { request } from "./api.js";
import { ignoreDoubleClicks } from "./clicks.js";
import { h } from "./dom.js";
import { showNotice } from "./notice.js";
import { applyScheme } from "./theme.js";

const GAME_SHEETS = [
  ...["blocks", "maps", "tiles", "screen", "stage", "side", "story", "controls"],
  ...["offers", "hand", "ties", "track", "positions", "ceremony", "chat"],
  ...["layout-story", "layout-board", "layout-arena"],
];
const PAGES = {
  "": { module: "./lobby/lobby.js", sheets: ["site", "lobby", "commons"] },
  account: { module: "./account/account.js", sheets: ["site"] },
  play: { module: "./game/play.js", sheets: GAME_SHEETS },
  watch: { module: "./game/watch.js", sheets: GAME_SHEETS },
  replay: { module: "./game/replay.js", sheets: [...GAME_SHEETS, "replay"] },
};

function loadSheet(name) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error("Part of the page is missing. Reload it."));
    const href = `/static/css/${name}.css`;
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

applyScheme();
ignoreDoubleClicks();
// A page restored by the Back button has stale saves and dead sockets.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const root = document.getElementById("page");
try {
  const [, name, subject = ""] = location.pathname.split("/");
  const { module, sheets } = PAGES[name] ?? PAGES[""];
  const [page, arcade] = await Promise.all([
    import(module),
    request("GET", "/web/arcade"),
    ...sheets.map(loadSheet),
  ]);
  await page.show(root, arcade, decodeURIComponent(subject));
} catch (error) {
  showNotice(root, "That didn't load", error.message);
}
