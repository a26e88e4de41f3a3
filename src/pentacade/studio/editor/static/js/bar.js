/** The top of the page: the pack's title, undo and redo, and whether all is saved. */

import { h, set, write } from "/static/js/dom.js";
import { schemeButton } from "/static/js/theme.js";
import { button, tool } from "./tools.js";
import { dig } from "./values.js";

export function bar(pack) {
  const title = h("h1");
  const undo = tool("undo", "Undo", () => pack.attempt({ type: "undo" }));
  const redo = tool("redo", "Redo", () => pack.attempt({ type: "redo" }));
  const status = h("p.status", { role: "status" });
  const retry = button(null, "Try again", () => pack.flush());
  const discard = button(null, "Discard", () => pack.discard());
  const play = button("play", h("span"), () => pack.tell("trial", { start: pack.subject }));
  play.classList.add("primary");

  pack.on("pack", () => {
    const name = pack.about.is_lone ? pack.about.name : dig(pack.tables, "pack", "title");
    write(title, String(name ?? pack.about.name));
    document.title = `${title.textContent} · Pentacade studio`;
    set(undo, { disabled: !pack.undo, title: `Undo: ${pack.undo ?? "nothing yet"}` });
    set(redo, { disabled: !pack.redo, title: `Redo: ${pack.redo ?? "nothing yet"}` });
  });
  pack.on("select", () => write(play.lastChild, pack.subject ? "Play from here" : "Play"));
  pack.on("status", () => {
    const state = pack.isSaved ? "Saved" : "Saving…";
    write(status, pack.trouble ? `${pack.isSaved ? "" : "Not saved. "}${pack.trouble}` : state);
    status.classList.toggle("troubled", Boolean(pack.trouble));
    retry.hidden = discard.hidden = !pack.trouble || pack.isSaved;
  });

  // There is one history for every pane, so a field's own is not used.
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (!["z", "y", "s"].includes(key) || event.target.closest("dialog, [type=search]")) return;
    event.preventDefault();
    if (key === "s") pack.flush();
    else pack.attempt({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
  });

  const logo = h("img", { src: "/static/icon.svg", alt: "", width: 28, height: 28 });
  const saving = [status, retry, discard];
  return h("header.bar", {}, logo, title, undo, redo, saving, schemeButton(), play);
}
