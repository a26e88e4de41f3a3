/** The stage painter, with the solver's way through drawn over it. */

import { lookOf, newId, request } from "/static/js/api.js";
import { fill, h, set, svg, write } from "/static/js/dom.js";
import { legendOf, painted, resized, rowsOf, tidied } from "./painting.js";
import { isSame } from "./values.js";

const [SMALLEST, LARGEST] = [3, 40];
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

export class Easel {
  #palette = h("div.palette", { role: "group", "aria-label": "Brushes" });
  #squares = h("div.squares");
  #trail = svg("svg.trail", { "aria-hidden": "true" });
  #canvas = h("div.canvas", {}, this.#squares, this.#trail);
  #verdict = h("strong.verdict");
  #commands = h("code.faint");
  #sizes = ["Width", "Height"].map((label) =>
    h("input", { type: "number", min: SMALLEST, max: LARGEST, "aria-label": label }),
  );
  #solution = h(
    "footer",
    { role: "status", "aria-label": "Solver" },
    this.#verdict,
    this.#commands,
  );
  #look = { tiles: {}, art: {} };
  #brushes = [];
  #brush;
  #stage;
  #solved;
  #stroke = null;
  /** The legend's lines that painting has added. It takes away only these, never the author's. */
  #added = {};
  element = h("section.board.easel", { "aria-label": "Stage" }, this.#palette, [
    h("div.stand", {}, this.#canvas),
    h("div.size", {}, this.#sizes[0], "×", this.#sizes[1]),
    this.#solution,
  ]);

  constructor(pack) {
    this.pack = pack;
    for (const event of ["pack", "select", "review"]) pack.on(event, () => this.#follow());
    for (const event of ["draft", "typed"]) pack.on(event, () => this.#draw());
    for (const size of this.#sizes) size.onchange = () => this.#resize();
    this.#squares.onpointerdown = (event) => {
      event.target.releasePointerCapture(event.pointerId);
      this.#stroke = { id: newId(), brush: event.button ? this.#brushes[0] : this.#brush };
      this.#paint(event.target, this.#stroke);
    };
    this.#squares.onpointerover = ({ target, buttons }) =>
      buttons && this.#paint(target, this.#stroke);
    this.#squares.oncontextmenu = (event) => event.preventDefault();
    this.#squares.onkeydown = (event) => this.#onKey(event);
    addEventListener("pointerup", () => {
      if (this.#stroke) pack.flush();
      this.#stroke = null;
    });
  }

  get #draft() {
    return this.pack.entryDraft([this.pack.about.subject, this.#stage]);
  }

  /** The last stage stays up while something else is selected. */
  async #follow() {
    const stage = this.pack.subject ?? this.#stage;
    if (stage !== this.#stage) [this.#stage, this.#added] = [stage, {}];
    const { digest, state } = this.pack.review;
    const asking = JSON.stringify([stage, digest, state === "broken" && this.#draft.value]);
    if (!stage || asking === this.#solved) return this.#draw();
    this.#solved = asking;
    this.#show({ answer: "searching", reason: "Solving…", commands: [], squares: [] });
    const ask = (what) => request("GET", `/edit/${what}/${encodeURIComponent(stage)}`);
    try {
      const [look, { brushes }] = await Promise.all([lookOf(this.pack.about.game), ask("brushes")]);
      if (asking !== this.#solved) return;
      [this.#look, this.#brushes] = [look, brushes];
      this.#drawPalette();
      this.#draw();
      const { route } = await ask("route");
      if (asking === this.#solved) this.#show(route);
    } catch (error) {
      this.#show({ answer: "undecided", reason: error.message, commands: [], squares: [] });
    }
  }

  #drawPalette() {
    const isHeld = (it) => isSame(it.piece ?? it.label, this.#brush?.piece ?? this.#brush?.label);
    const held = this.#brushes.findLast(isHeld);
    if (held || !this.#brush?.piece) this.#brush = held ?? this.#brushes[1];
    const choice = (brush) => {
      const onclick = () => {
        this.#brush = brush;
        for (const it of this.#palette.querySelectorAll("button")) it.ariaPressed = it === element;
      };
      const pressed = `${brush === this.#brush}`;
      const element = h("button.square", { "aria-pressed": pressed, onclick });
      this.#dress(element, brush, brush.label);
      return element;
    };
    const groups = [...Map.groupBy(this.#brushes, (brush) => brush.group)];
    fill(
      this.#palette,
      groups.map(([name, brushes]) => [h("h3", {}, name), brushes.map(choice)]),
    );
  }

  #draw() {
    const stage = this.#stage && this.#draft.value;
    const rows = this.#brushes.length ? rowsOf(stage) : [];
    const size = [Math.max(0, ...rows.map((row) => row.length)), rows.length];
    if (`${size}` !== this.#squares.dataset.size) {
      const square = (_, at) => h("button.square", { "data-at": at, tabindex: at ? -1 : 0 });
      fill(this.#squares, Array.from({ length: size[0] * size[1] }, square));
      this.#squares.dataset.size = size;
      set(this.#canvas, { "--across": size[0], "--down": size[1] });
      set(this.#trail, { viewBox: `-0.5 -0.5 ${size.join(" ")}` });
    }
    this.#sizes.forEach((it, axis) => it !== document.activeElement && (it.value = size[axis]));
    const legend = legendOf(stage);
    for (const square of this.#squares.children) {
      const [x, y] = this.#cellOf(square);
      const mark = rows[y][x] ?? " ";
      const isIt = (it) =>
        legend[mark] ? isSame(it.piece, legend[mark]) : !it.piece && it.mark === mark;
      const brush = this.#brushes.find(isIt) ?? { label: `Unknown: ${mark}`, mark };
      this.#dress(square, brush, `Column ${x + 1}, row ${y + 1}: ${brush.label}`);
    }
  }

  #dress(square, { tile, label, mark }, name) {
    const { tiles, art } = this.#look;
    const [look, ground] = [tiles[tile], tiles[this.#brushes[0].tile]?.ground];
    const picture = art[look?.art]?.url;
    const isShared = this.#brushes.some((it) => it.tile === tile && it.label !== label);
    const badge = label.match(/^\d+/)?.[0] ?? (isShared && label.slice(0, 3));
    const drawing = JSON.stringify([look, picture, name, ground, badge]);
    if (drawing === square.drawing) return;
    square.drawing = drawing;
    set(square, {
      "aria-label": name,
      title: label,
      "--ground": look?.ground ?? ground,
      "--ink": look?.ink,
    });
    const face = picture
      ? h("img", { src: picture, alt: "", draggable: "false" })
      : !look?.decor && mark;
    fill(square, face, badge && h("b", {}, badge));
  }

  #show({ answer, reason, commands, squares }) {
    this.#solution.dataset.state = answer;
    write(this.#verdict, reason);
    write(this.#commands, commands.join(", "));
    const [points, end] = [squares.join(" "), squares.at(-1)];
    const lines = [svg("polyline.edge", { points }), svg("polyline", { points })];
    fill(this.#trail, end && [lines, svg("circle", { cx: end[0], cy: end[1], r: 0.13 })]);
  }

  #cellOf(square) {
    const [at, width] = [Number(square.dataset.at), parseInt(this.#squares.dataset.size)];
    return [at % width, Math.floor(at / width)];
  }

  #paint(square, stroke) {
    if (!stroke?.brush || !square.dataset.at || !this.pack.isParsed) return;
    const stage = painted(this.#draft.value, this.#cellOf(square), stroke.brush, this.#brushes);
    const before = legendOf(this.#draft.value);
    for (const [mark, piece] of Object.entries(legendOf(stage))) {
      if (!(mark in before)) this.#added[mark] = piece;
    }
    this.#put(tidied(stage, this.#added), stroke.id);
  }

  #resize() {
    const size = this.#sizes.map((it) => it.valueAsNumber);
    if (!this.pack.isParsed || !rowsOf(this.#draft.value).length) return;
    if (!this.#sizes.every((it) => it.value && it.reportValidity())) return;
    this.#put(resized(this.#draft.value, size, this.#brushes), "size");
  }

  #put(stage, reason) {
    if (isSame(stage, this.#draft.value)) return;
    this.#draft.put(stage, reason);
    this.#draw();
    this.pack.tell("painted");
  }

  #onKey(event) {
    if ([" ", "Enter"].includes(event.key)) {
      this.#paint(event.target, { id: newId(), brush: this.#brush });
    } else if (event.key in ARROWS) {
      const cell = this.#cellOf(event.target).map((it, axis) => it + ARROWS[event.key][axis]);
      [...this.#squares.children].find((it) => `${this.#cellOf(it)}` === `${cell}`)?.focus();
    } else return;
    event.preventDefault();
  }
}
