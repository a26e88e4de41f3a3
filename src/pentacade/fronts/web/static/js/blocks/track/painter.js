/** The picture of a race: how its room is shared out, and what is painted over what. */

import { h } from "../../dom.js";
import { Brush } from "./brush.js";
import { paintRunner, paintShadow } from "./figures.js";
import { clamp } from "./maths.js";
import { paintBackdrops, paintLanes, paintRuler } from "./scenery.js";

/** In the art's pixels. */
const LEAST = { width: 140, sky: 24, lane: 11 };
const FULL = { sky: 36, lane: 18 };
const VERGE = 3;
/** In the page's pixels, since it holds text. */
const RULER = 18;
const BARE_GROUND = { ground: "#808080", ink: "#606060" };

/**
 * Lengths in the art's pixels, each of which is `scale` of the page's.
 *
 * @typedef {{scale: number, width: number, height: number, horizon: number, top: number,
 *   lane: number, foot: number}} Frame
 */

export class Painter {
  element = h("canvas", { "aria-hidden": "true" });
  #brush;
  #size = { width: 0, height: 0, density: 1 };
  #turf;
  /** The last picture of each runner that could be shown, for while its next is on the way. */
  #shown = new WeakMap();

  /** @param {() => void} onLoad Called when there is more art to paint with. */
  constructor(onLoad) {
    this.#brush = new Brush(this.element, onLoad);
  }

  dress({ racers, backdrops, ground }, look) {
    const sprites = racers.flatMap(({ sprite, chaser }) => [sprite, chaser ?? []].flat());
    this.#brush.load([...backdrops, ...sprites.flatMap(({ frames }) => frames)], look.art);
    this.#turf = look.tiles[ground]?.ground ? look.tiles[ground] : BARE_GROUND;
  }

  resize(width, height) {
    const density = devicePixelRatio;
    this.#size = { width, height, density };
    Object.assign(this.element, { width: width * density, height: height * density });
  }

  /** @returns {Frame} */
  frame(lanes) {
    const { width, height, density } = this.#size;
    const rows = LEAST.sky + VERGE + lanes * LEAST.lane;
    const fit = Math.min(width / LEAST.width, (height - RULER) / rows);
    const scale = Math.max(1, Math.floor(fit * density)) / density;
    const foot = (height - RULER) / scale;
    const lane = clamp(Math.floor((foot - VERGE - FULL.sky) / lanes), LEAST.lane, FULL.lane);
    const top = foot - lanes * lane;
    const whole = { width: width / scale, height: height / scale };
    return { scale, ...whole, horizon: top - VERGE, top, lane, foot };
  }

  /** @param {import("./field.js").Field} field */
  paint(field, now) {
    const [brush, frame] = [this.#brush, this.frame(field.runners.length)];
    brush.pixel = frame.scale * this.#size.density;
    brush.box(this.#turf.ground, 0, 0, frame.width + 1, frame.height + 1);
    paintBackdrops(brush, frame, field);
    paintLanes(brush, frame, field, this.#turf);
    paintRuler(brush, frame, field);
    const floor = (lane) => frame.top + (lane + 1) * frame.lane - 2;
    field.runners.forEach((runner, lane) => paintShadow(brush, runner, floor(lane)));
    field.runners.forEach((runner, lane) => {
      const { frames } = runner.racer.sprite;
      if (frames.every((id) => brush.has(id))) this.#shown.set(runner, frames);
      paintRunner(brush, runner, this.#shown.get(runner) ?? frames, floor(lane), now);
    });
  }
}
