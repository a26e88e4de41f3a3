/** A runner in one frame, with its shadow, its dust and whatever is chasing it. */

import { isStill } from "../../dom.js";
import { noise } from "../decor.js";
import { clamp, mix } from "./maths.js";

const [DUST, SHADE, OWN] = ["#fff3dc", "#1c1410", "#ffd84a"];
/** In milliseconds. */
const [FRAME_TIME, UPSET_TIME] = [130, 650];

export function paintShadow(brush, { racer, x, lift }, floor) {
  const { width } = brush.size(racer.sprite.frames[0]);
  const across = width * mix(0.8, 0.55, lift);
  const left = x - (width + across) / 2;
  brush.box(SHADE, left, floor - 0.5, across, 1, 0.35);
  brush.box(SHADE, left + 1, floor - 1.5, across - 2, 3, 0.25);
}

/** @param {import("./runner.js").Runner} runner */
export function paintRunner(brush, runner, frames, floor, now) {
  const { x, lift, altitude, chaser } = runner;
  const { width, height } = brush.size(frames[0]);
  // Each lane has a rhythm of its own.
  const time = isStill() ? 0 : now * mix(0.9, 1.1, noise(floor, 0));
  const isMoving = runner.step > 0 && !isStill();
  const upset = isStill() || frames.length > 1 ? 1 : clamp((now - runner.changedAt) / UPSET_TIME);
  const hop = Math.sin(upset * Math.PI);
  const y = floor - altitude - lift * Math.sin(time / 300) - hop * 5;

  if (isMoving && lift > 0.5) paintSlipstream(brush, x - width, y - height / 2, time);
  else if (isMoving && frames.length > 1) paintDust(brush, x - width * 0.7, floor, time);
  const rocking = frames.length === 1 && runner.changedAt > 0 ? Math.sin(time / 220) * 0.07 : 0;
  const pose = { alpha: mix(0.6, 1, runner.presence), turn: rocking * runner.presence + hop * 0.5 };
  brush.sprite(frameAt(frames, isMoving ? time : 0), x, y, pose);
  if (chaser) {
    const bound = Math.abs(Math.sin(time / FRAME_TIME / 1.5)) * 2;
    const alpha = clamp(chaser.presence * 3);
    brush.sprite(frameAt(chaser.sprite.frames, time), x - chaser.gap - 4, floor - bound, { alpha });
  }
  if (upset < 1) paintBurst(brush, x - width / 2, floor - height / 2, upset);
  // At the line, the pointer would land on the neighbour.
  if (runner.isOwn && runner.distance > 0) {
    paintPointer(brush, x - width / 2, y - height - 3 + Math.sin(time / 250) / 2);
  }
}

function frameAt(frames, time) {
  return frames[Math.floor(time / FRAME_TIME) % frames.length];
}

function paintDust(brush, x, floor, time) {
  for (let puff = 0; puff < 3; puff++) {
    const age = (time / 520 + puff / 3) % 1;
    const size = 1 + age * 1.5;
    brush.box(DUST, x - age * 13, floor - 1 - age * (2 + puff), size, size, 0.7 * (1 - age));
  }
}

function paintSlipstream(brush, x, y, time) {
  for (let streak = 0; streak < 3; streak++) {
    const age = (time / 380 + streak * 0.37) % 1;
    brush.box(DUST, x - 6 - age * 12, y + (streak - 1) * 3, 6, 0.5, 0.9 * (1 - age));
  }
}

function paintBurst(brush, x, y, age) {
  for (let scrap = 0; scrap < 10; scrap++) {
    const [angle, reach] = [(scrap / 10) * 2 * Math.PI, 5 + age * (8 + 6 * noise(scrap, 0))];
    const [across, down] = [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.7];
    brush.box(scrap % 2 ? DUST : OWN, x + across, y + down, 1.5, 1.5, 1 - age * age);
  }
}

function paintPointer(brush, x, y) {
  for (const [colour, edge] of [
    [SHADE, 0.5],
    [OWN, 0],
  ]) {
    for (let row = 0; row < 3; row++) {
      const half = 2.5 - row + edge;
      brush.box(colour, x - half, y - 1 + row - edge, 2 * half, 1 + 2 * edge);
    }
  }
}
