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
  /** Two sheets, so that the name tags can lie between them and never hide a runner. */
  scenery = h("canvas", { "aria-hidden": "true" });
  figures = h("canvas", { "aria-hidden": "true" });
  #back;
  #front;
  #size = { width: 0, height: 0, density: 1 };
  #turf;
  /** The last picture of each runner that could be shown, for while its next is on the way. */
  #shown = new WeakMap();

  /** @param {() => void} onLoad Called when there is more art to paint with. */
  constructor(onLoad) {
    this.#back = new Brush(this.scenery, onLoad);
    this.#front = new Brush(this.figures, onLoad);
  }

  dress({ racers, backdrops, ground }, look) {
    const frames = racers.flatMap((it) => [...it.sprite.frames, ...(it.chaser?.frames ?? [])]);
    this.#back.load(backdrops, look.art);
    this.#front.load(frames, look.art);
    this.#turf = look.tiles[ground]?.ground ? look.tiles[ground] : BARE_GROUND;
  }

  resize(width, height) {
    const density = devicePixelRatio;
    this.#size = { width, height, density };
    for (const sheet of [this.scenery, this.figures]) {
      Object.assign(sheet, { width: width * density, height: height * density });
    }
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
    const [back, front, frame] = [this.#back, this.#front, this.frame(field.runners.length)];
    for (const brush of [back, front]) brush.clear(frame.scale * this.#size.density);
    back.box(this.#turf.ground, 0, 0, frame.width + 1, frame.height + 1);
    paintBackdrops(back, frame, field);
    paintLanes(back, frame, field, this.#turf);
    paintRuler(back, frame, field);
    const floor = (lane) => frame.top + (lane + 1) * frame.lane - 2;
    field.runners.forEach((runner, lane) => paintShadow(front, runner, floor(lane)));
    field.runners.forEach((runner, lane) => {
      const { frames } = runner.racer.sprite;
      if (frames.every((id) => front.has(id))) this.#shown.set(runner, frames);
      paintRunner(front, runner, this.#shown.get(runner) ?? frames, floor(lane), now);
    });
  }
}
