/**
 * Fits the whole field across the picture, however far it has spread. A gap is drawn as about its
 * square root, so that a duel is still a duel when the last runner is out of sight.
 *
 * Places are in the art's pixels, and are those of a runner's nose.
 */

import { clamp, mix } from "./maths.js";

/** The pixels of ground that pass under a runner for each unit of distance. */
export const STRIDE = 5;

/** Gaps shorter than this are drawn nearly to scale. */
const CLOSE = 12;
const CLOSEST_ZOOM = 11;
/** The most room that is kept for those who are out and have been passed by everyone. */
const LEFT_BEHIND = 7;
/** While the field is bunched, this share of the spare room is behind it. */
const BEHIND = 0.3;

function squeezed(gap) {
  return Math.sqrt(gap + CLOSE) - Math.sqrt(CLOSE);
}

/**
 * @param {{distance: number, presence: number}[]} runners
 * @returns {(distance: number) => number} The place of any distance.
 */
export function frameField(runners, width) {
  const line = runners.toSorted((a, b) => a.distance - b.distance);
  const offsets = [0];
  let presence = 0;
  for (let at = 1; at < line.length; at++) {
    const gap = squeezed(line[at].distance - line[at - 1].distance);
    presence = Math.max(presence, line[at - 1].presence);
    offsets.push(offsets.at(-1) + mix(Math.min(gap, LEFT_BEHIND), gap, presence));
  }
  const margin = clamp(width * 0.18, 28, 48);
  const room = Math.max(1, width - margin - width * 0.06);
  const zoom = Math.min(CLOSEST_ZOOM, room / offsets.at(-1));
  const left = margin + (room - zoom * offsets.at(-1)) * BEHIND;
  const stops = line.map(({ distance }, at) => ({ distance, x: left + zoom * offsets[at] }));

  return (distance) => {
    const next = stops.findIndex((stop) => stop.distance > distance);
    const [before, after] = [stops.at(next > 0 ? next - 1 : next), stops.at(next)];
    if (before === after) return after.x + (distance - after.distance) * STRIDE;
    const share = (distance - before.distance) / (after.distance - before.distance);
    return mix(before.x, after.x, share);
  };
}
