/** Puts the editor's panes together round one pack. */

import { request } from "/static/js/api.js";
import { fill, h } from "/static/js/dom.js";
import { showNotice } from "/static/js/notice.js";
import { applyScheme } from "/static/js/theme.js";
import { bar } from "./bar.js";
import { Easel } from "./easel.js";
import { Inspector } from "./inspector.js";
import { RoomMap } from "./map.js";
import { Outline } from "./outline.js";
import { Pack } from "./pack.js";
import { problems } from "./problems.js";
import { TextPane } from "./text.js";
import { Trial } from "./trial.js";

const BOARDS = { map: RoomMap, easel: Easel };

function side(pack) {
  const trial = new Trial(pack);
  const panes = { Form: new Inspector(pack).element, Play: trial.element };
  const tabs = Object.keys(panes).map((name) =>
    h("button.tab", { role: "tab", onclick: () => show(name) }, name),
  );
  function show(shown) {
    for (const tab of tabs) tab.ariaSelected = tab.textContent === shown;
    for (const [name, pane] of Object.entries(panes)) pane.hidden = name !== shown;
    if (shown === "Play") trial.resume();
  }
  show("Form");
  pack.on("trial", () => show("Play"));
  pack.on("select", () => show("Form"));
  return h("aside.side", {}, h("div.tabs", { role: "tablist" }, tabs), Object.values(panes));
}

applyScheme();
const root = document.getElementById("page");
try {
  const pack = new Pack(await request("GET", "/edit/about"));
  await pack.connect();
  const Board = BOARDS[pack.about.board];
  const panes = [Board && new Board(pack).element, new TextPane(pack).element, problems(pack)];
  const middle = h("main.middle", {}, panes);
  fill(root, h("div.studio", {}, bar(pack), new Outline(pack).element, middle, side(pack)));
  pack.begin();
} catch (error) {
  showNotice(root, "That didn't load", error.message);
}
