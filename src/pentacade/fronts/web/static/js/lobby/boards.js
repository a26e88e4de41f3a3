/** The leaderboards. */

import { request } from "../api.js";
import { fill, h } from "../dom.js";
import { name, panel } from "../site.js";

export function boards() {
  const body = h("div.boards", { tabindex: 0 });
  request("GET", "/web/boards").then(
    (all) => fill(body, all.map(board)),
    (error) => fill(body, h("p.problem", {}, error.message)),
  );
  const element = panel("cup", "Leaderboards", body);
  element.classList.add("leaders");
  return element;
}

function board({ game_title, title, unit, standings }) {
  const units = standings.length > 0 && h("small", {}, ` ${unit}`);
  const heading = h("h3", {}, game_title, h("span", {}, ` ${title}`), units);
  if (!standings.length) {
    return h("div", {}, heading, h("p.faint", {}, "Nobody yet. The top spot is yours to take."));
  }
  const rows = standings.map((standing, index) =>
    h(
      "tr",
      {},
      h("td.rank", {}, h("span", {}, index + 1)),
      h("th", { scope: "row" }, name(standing.name)),
      h("td.score", {}, standing.score.toLocaleString("en")),
    ),
  );
  const table = h("table", { "aria-label": `${game_title}: ${title}` }, h("tbody", {}, rows));
  return h("div", {}, heading, table);
}
