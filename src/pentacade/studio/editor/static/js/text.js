/** A file's TOML. The text area is clear, and only the lines in sight are coloured beneath it. */

import { request } from "/static/js/api.js";
import { fill, h, onResize, set } from "/static/js/dom.js";
import { highlighted } from "./highlight.js";
import { tool } from "./tools.js";

const LINE_PX = 20;
const LINES_ABOVE = 2;
const SIZES = ["folded", "shared", "whole"];

export class TextPane {
  #files = h("select", { "aria-label": "File" });
  #area = h("textarea", { "aria-label": "TOML", wrap: "off", spellcheck: "false" });
  #colours = h("div.colours", { "aria-hidden": "true" });
  #shown = {};
  #line = 0;
  #asked = 0;
  element = h("section.text", { "aria-label": "Text", "--line": `${LINE_PX}px` }, [
    h("header", {}, [
      this.#files,
      tool("up", "More text", () => this.#grow(1)),
      tool("down", "Less text", () => this.#grow(-1)),
    ]),
    h("div.sheet", {}, this.#colours, this.#area),
  ]);

  constructor(pack) {
    this.pack = pack;
    for (const event of ["pack", "draft"]) pack.on(event, () => this.#open(this.#shown.file));
    pack.on("review", () => this.#colour());
    pack.on("select", () => this.#follow(pack.selection));
    pack.on("reveal", ({ file, line, key }) => {
      this.#asked += 1;
      if (this.element.dataset.size === "folded") this.#grow(1);
      this.#goTo(file, line);
      if (!key.length) this.#area.focus();
    });
    this.#files.onchange = () => this.#goTo(this.#files.value, 0);
    this.#area.oninput = () => {
      this.#shown.draft.put(this.#area.value, "typing");
      this.#line = 0;
      this.#colour();
    };
    this.#area.onblur = () => pack.flush();
    this.#area.onscroll = () => this.#colour();
    onResize(this.#area, () => this.#colour());
  }

  #grow(step) {
    const { dataset } = this.element;
    dataset.size = SIZES[SIZES.indexOf(dataset.size ?? "shared") + step] ?? dataset.size;
  }

  async #follow(key) {
    const asked = (this.#asked += 1);
    const query = new URLSearchParams(key.map((step) => ["key", step]));
    const place = await request("GET", `/edit/where?${query}`).catch(() => null);
    const isTyping = document.activeElement === this.#area;
    if (place && asked === this.#asked && !isTyping) this.#goTo(place.file, place.line);
  }

  #goTo(file, line) {
    if (!(file in this.pack.files)) return;
    this.#line = line;
    this.#open(file);
    const before = this.#area.value.split("\n", Math.max(0, line - 1));
    const at = before.reduce((length, each) => length + each.length + 1, 0);
    this.#area.setSelectionRange(at, at);
    this.#area.scrollTo(0, (line - 1 - LINES_ABOVE) * LINE_PX);
    this.#colour();
  }

  #open(wanted) {
    const names = Object.keys(this.pack.files);
    const isKept = names.includes(wanted) || (wanted && !this.pack.fileDraft(wanted).isSaved);
    const file = isKept ? wanted : names[0];
    const draft = this.pack.fileDraft(file);
    if (`${names}` !== `${this.#shown.names}`) {
      fill(
        this.#files,
        names.map((name) => h("option", { value: name }, name)),
      );
    }
    if (draft !== this.#shown.draft || draft.edition !== this.#shown.edition) {
      const { selectionStart, scrollTop, scrollLeft } = this.#area;
      this.#area.value = draft.value;
      this.#area.setSelectionRange(selectionStart, selectionStart);
      this.#area.scrollTo(scrollLeft, scrollTop);
    }
    this.#files.value = file;
    this.#shown = { file, names, draft, edition: draft.edition };
    this.#colour();
  }

  #colour() {
    const { value, scrollTop, scrollLeft, clientHeight } = this.#area;
    const first = Math.floor(scrollTop / LINE_PX);
    const lines = highlighted(value.split("\n"), first, first + clientHeight / LINE_PX + 2);
    const notes = this.pack.review.notes.filter((note) => note.file === this.#shown.file);
    set(this.#colours, {
      "--up": `${first * LINE_PX - scrollTop}px`,
      "--left": `${-scrollLeft}px`,
    });
    fill(
      this.#colours,
      lines.map((spans, row) => {
        const number = first + row + 1;
        const note = notes.find(({ line }) => line === number);
        const mark = note ? (note.warning ? "warning" : "error") : number === this.#line && "here";
        return h("div", { "data-mark": mark, "data-number": number }, h("span.words", {}, spans));
      }),
    );
  }
}
