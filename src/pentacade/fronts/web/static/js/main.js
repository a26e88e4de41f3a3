/** Chooses the page from the address. Each is loaded only when it is needed. */

import { request } from "./api.js";
import { ignoreDoubleClicks } from "./clicks.js";
import { showNotice } from "./notice.js";
import { applyScheme } from "./theme.js";

const PAGES = {
  "": () => import("./lobby/lobby.js"),
  account: () => import("./account/account.js"),
  play: () => import("./game/play.js"),
  watch: () => import("./game/watch.js"),
};

applyScheme();
ignoreDoubleClicks();
// A page restored by the Back button has stale saves and dead sockets.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const root = document.getElementById("page");
try {
  const [, name, subject = ""] = location.pathname.split("/");
  const load = PAGES[name] ?? PAGES[""];
  const [page, arcade] = await Promise.all([load(), request("GET", "/web/arcade")]);
  await page.show(root, arcade, decodeURIComponent(subject));
} catch (error) {
  showNotice(root, "That didn't load", error.message);
}
