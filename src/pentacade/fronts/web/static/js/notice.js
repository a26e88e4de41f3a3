/** A page with one thing to say, and a way back to the lobby. */

import { fill, h } from "./dom.js";

export function showNotice(root, title, reason) {
  const logo = h("img", { src: "/static/icon.svg", alt: "", width: 56, height: 56 });
  const back = h("a.button.primary", { href: "/" }, "Back to the lobby");
  const words = [h("h1", {}, title), h("p", { role: "alert" }, reason)];
  fill(root, h("main.notice", {}, logo, words, back));
}
