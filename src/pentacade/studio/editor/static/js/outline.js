/** Every table and entry of the pack, and the search through them. */

import { fill, h } from "/static/js/dom.js";
import { createAndSelect } from "./asking.js";
import { Shapes } from "./shapes.js";
import { tool } from "./tools.js";

/** Every game has these, and they are not what an author came for. */
const LAST = ["pack", "theme", "art", "tiles", "tunes", "airs", "renamed", "hosting"];
const FIRST = ["story", "items", "foes", "bosses"];

export class Outline {
  #list = h("div.tables");
  #search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search the pack" });
  #open = new Set();
  #found = [];
  #drawn;
  element = h("nav.outline", { "aria-label": "Pack" }, this.#search, this.#list);

  constructor(pack) {
    this.pack = pack;
    this.shapes = new Shapes(pack);
    const { subject, schema, is_lone } = pack.about;
    const rest = Object.keys(schema.properties).filter((table) => !LAST.includes(table));
    const order = is_lone ? [subject] : [subject, ...FIRST, ...rest, ...LAST];
    this.tables = [...new Set(order)].filter((table) => table in schema.properties);

    pack.on("pack", () => this.#draw());
    pack.on("review", () => this.#draw());
    pack.on("select", () => {
      this.#open.add(pack.selection[0]);
      this.#draw();
      this.#list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    });
    this.#search.oninput = () => this.#draw();
    this.#search.onkeydown = ({ key }) => key === "Enter" && this.#goToTheNext();
    this.#list.onclick = ({ target }) => {
      const key = target.closest("[data-key]")?.dataset.key;
      if (key) pack.select(JSON.parse(key));
    };
  }

  #goToTheNext() {
    const at = this.#found.findIndex((key) => `${key}` === `${this.pack.selection}`);
    if (this.#found.length) this.pack.select(this.#found[(at + 1) % this.#found.length]);
  }

  #draw() {
    const query = this.#search.value.trim().toLowerCase();
    const troubled = new Map(this.pack.review.notes.toReversed().flatMap(marksOf));
    const groups = this.tables.map((table) => {
      const keys = this.#matches(table, query);
      const isOpen = Boolean(query) || this.#open.has(table);
      const row = (key) => [key, key[1] ? this.pack.nameOf(...key) : table, troubled.get(`${key}`)];
      const rows = isOpen || !this.shapes.hasEntries(table) ? keys.map(row) : [];
      return { table, keys, isOpen, rows, mark: troubled.get(table) };
    });
    const shown = groups.filter(({ keys }) => keys.length || !query);
    this.#found = query ? shown.flatMap(({ keys }) => keys) : [];
    this.pack.tell("search", query ? this.#found : null);

    const drawing = JSON.stringify(shown);
    if (drawing !== this.#drawn) {
      const nothing = !shown.length && h("p.faint", {}, "Nothing has that in it.");
      fill(this.#list, nothing || shown.map((group) => this.#group(group)));
    }
    this.#drawn = drawing;
    const selected = JSON.stringify(this.pack.selection);
    for (const row of this.#list.querySelectorAll("[data-key]")) {
      row.ariaCurrent = row.dataset.key === selected ? "true" : null;
    }
  }

  /** Those with it in their name come before those with it anywhere else. */
  #matches(table, query) {
    const { pack } = this;
    const keys = this.shapes.hasEntries(table)
      ? pack.ids(table).map((id) => [table, id])
      : [[table]];
    if (!query) return keys;
    const holds = (value) =>
      JSON.stringify(value)?.replaceAll("\\n", " ").toLowerCase().includes(query);
    const named = keys.filter(([, id]) => holds(id ? [id, pack.nameOf(table, id)] : table));
    const rest = keys.filter(([, id]) => holds(id ? pack.tables[table][id] : pack.tables[table]));
    return [...new Set([...named, ...rest])];
  }

  #group({ table, keys, isOpen, rows, mark }) {
    const entry = ([key, label, mark]) =>
      h("button.entry", { "data-key": JSON.stringify(key), "data-mark": mark }, label);
    if (!this.shapes.hasEntries(table)) return h("div.table.single", {}, rows.map(entry));
    const onclick = () => {
      if (!this.#open.delete(table)) this.#open.add(table);
      this.#draw();
      this.#list.querySelector(`[data-table="${table}"]`).focus();
    };
    const attributes = { "aria-expanded": `${isOpen}`, "data-table": table, "data-mark": mark };
    const add = tool("plus", `Add to ${table}`, () => createAndSelect(this.pack, table));
    return h("div.table", {}, [
      h("div.heading", {}, [
        h("button.entry", { ...attributes, onclick }, table, h("small", {}, ` ${keys.length}`)),
        !this.pack.about.is_lone && add,
      ]),
      rows.map(entry),
    ]);
  }
}

function marksOf({ key, warning }) {
  return [key[0], `${key.slice(0, 2)}`].map((name) => [name, warning ? "warning" : "error"]);
}
