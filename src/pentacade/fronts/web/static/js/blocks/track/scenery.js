/** All that stands still while the runners pass: the backdrops, the lanes and the distances. */

import { noise } from "../decor.js";
import { STRIDE } from "./camera.js";
import { clamp, figure } from "./maths.js";

const [CHALK, SHADE] = ["#fffaf0", "#1c1410"];
/** The rows by which each backdrop covers the foot of the one behind it. */
const OVERLAP = 8;
/** The nearest backdrop's speed for the ground's, and each other's for the one before it. */
const [NEAREST_SPEED, FALLING_OFF] = [0.55, 0.2];
const HAZE = 0.16;
const TUFTS_APART = 17;
const MARK_STEPS = [1600, 800, 400, 200, 100, 50, 10];
/** In the page's pixels. */
const MARK = { type: 11, room: 44 };

export function paintBackdrops(brush, frame, { track, scroll }) {
  let [foot, speed] = [frame.horizon, NEAREST_SPEED];
  const layers = track.backdrops.toReversed().map((id) => {
    const { width, height } = brush.size(id);
    const layer = { id, width, top: foot - height, left: -((scroll * speed) % width) };
    [foot, speed] = [layer.top + OVERLAP, speed * FALLING_OFF];
    return layer;
  });
  layers.toReversed().forEach(({ id, width, top, left }, depth) => {
    if (depth) brush.box(CHALK, 0, 0, frame.width, frame.horizon, HAZE);
    for (let x = left; width && x < frame.width; x += width) {
      if (!depth && top > 0) brush.picture(id, x, 0, top + 1);
      brush.picture(id, x, top);
    }
  });
}

export function paintLanes(brush, frame, { runners, place }, { ink }) {
  brush.box(ink, 0, frame.horizon, frame.width, frame.top - frame.horizon);
  runners.forEach(({ ground, isOwn }, lane) => {
    const top = frame.top + lane * frame.lane;
    if (isOwn) brush.box("#ffe987", 0, top, frame.width, frame.lane, 0.3);
    else if (lane % 2) brush.box(ink, 0, top, frame.width, frame.lane, 0.3);
    brush.box(CHALK, 0, top, frame.width, 0.5, 0.4);
    const first = Math.floor(ground / TUFTS_APART) - 1;
    for (let tuft = first; tuft * TUFTS_APART < ground + frame.width; tuft++) {
      const x = (tuft + noise(tuft, lane, 1)) * TUFTS_APART - ground;
      const y = top + 3 + Math.floor(noise(tuft, lane, 2) * (frame.lane - 4));
      paintTuft(brush, x, y, noise(tuft, lane, 3), ink);
    }
  });
  paintStart(brush, frame, place(0) + 1);
}

function paintTuft(brush, x, y, kind, ink) {
  if (kind < 0.1) return brush.box(CHALK, x, y, 1, 1, 0.7);
  brush.box(ink, x, y, kind < 0.5 ? 2 : 3, 1);
  if (kind < 0.5) return;
  for (const blade of [-1, 1, 3]) brush.box(ink, x + blade, y - 1, 1, 1);
}

function paintStart(brush, { top, foot }, x) {
  if (x < -4) return;
  brush.box(CHALK, x, top, 4, foot - top);
  for (let row = 0; top + row * 2 < foot; row++) {
    brush.box(SHADE, x + (row % 2) * 2, top + row * 2, 2, 2, 0.85);
  }
}

/** The marks crowd together where a gap is squeezed, and the lesser ones fade to make room. */
export function paintRuler(brush, frame, { runners, place }) {
  const { width, height, foot, scale } = frame;
  brush.box(SHADE, 0, foot, width + 1, height - foot + 1, 0.85);
  const distances = runners.map(({ distance }) => distance);
  const [least, reach] = [MARK_STEPS.at(-1), width / STRIDE];
  const first = Math.max(0, Math.floor((Math.min(...distances) - reach) / least) * least);
  for (let mark = first; mark < Math.max(...distances) + reach; mark += least) {
    const [x, step] = [place(mark), MARK_STEPS.find((step) => mark % step === 0)];
    const room = Math.min(x - place(mark - step), place(mark + step) - x) * scale;
    const alpha = clamp((Math.min(room, Math.min(x, width - x) * scale * 2) - MARK.room) / 8);
    if (room > 6) brush.box(CHALK, x, foot, 1 / scale, 3 / scale, 0.6);
    if (!alpha) continue;
    brush.label(CHALK, figure(mark), x, (foot + height) / 2 + 2 / scale, MARK.type / scale, alpha);
  }
}
