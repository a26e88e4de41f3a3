/** Rows of cells, under a title. */

import { fill, h, set } from "../dom.js";
import { drawSpan } from "./spans.js";

export function create() {
  const element = h("div.table");
  return {
    element,
    update({ title, rows, empty }, scene) {
      const cell = (span) => h("td", {}, drawSpan(span, scene, true));
      const body = h(
        "tbody",
        {},
        rows.map((row) => h("tr", {}, row.map(cell))),
      );
      set(element, { "data-form": formOf(rows) });
      fill(
        element,
        h("h2.caption", {}, title),
        rows.length ? h("table", { "aria-label": title }, body) : h("p.faint", {}, empty),
      );
    },
  };
}

export function inWords({ title, rows, empty }) {
  const lines = rows.map((row) => row.map(([text]) => text).join(", "));
  return `${title}: ${lines.join("; ") || empty}`;
}

/** One plain column of equal lines is a drawing in characters, which needs a fixed pitch. */
function formOf(rows) {
  if (rows[0]?.length !== 1) return "columns";
  const isLine = ([[text, tone]]) => tone === "plain" && text.length === rows[0][0][0].length;
  return rows.length > 1 && rows.every(isLine) ? "drawing" : "list";
}
