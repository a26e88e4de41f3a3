/** One showing of a race: its latest moment, and the runners on their way through it. */

import { isStill } from "../../dom.js";
import { frameField, STRIDE } from "./camera.js";
import { clamp } from "./maths.js";
import { Runner } from "./runner.js";

/** With more moments than this gone by unseen, the picture cuts rather than catches up. */
const MOST_CAUGHT_UP = 3;
/** In a quicker glide than this, the ground is slowed so that it doesn't flicker. */
const EASY_GLIDE = 4;

export class Field {
  /** The latest block. */
  track;
  /** @type {Runner[]} By lane. */
  runners;
  /** When the latest moment began. */
  movedAt;
  /** How much of it has been shown, from 0 to 1. */
  share = 0;
  /** How far the scenery has scrolled, in the art's pixels. */
  scroll = 0;
  /** @type {(distance: number) => number} */
  place;
  /** False for somebody who came when it was all over. */
  wasSeenRunning;
  #drawnAt;

  constructor(track, now) {
    this.runners = track.racers.map((racer) => new Runner(racer));
    this.wasSeenRunning = track.moment < track.moments;
    this.#drawnAt = now;
  }

  /** Whether a block is more of this showing. Another race, or a replay, may have the same id. */
  leadsTo({ id, moment, racers }) {
    const names = (field) => JSON.stringify(field.map(({ name }) => name));
    const isSameField = names(racers) === names(this.track.racers);
    return id === this.track.id && moment >= this.track.moment && isSameField;
  }

  get isOver() {
    return this.track.moment === this.track.moments;
  }

  /** The leader first, as things stand in this frame. */
  get order() {
    return this.runners.toSorted((a, b) => b.distance - a.distance || a.racer.rank - b.racer.rank);
  }

  take(track, own, now) {
    const before = this.track;
    this.track = track;
    this.runners.forEach((runner, lane) => {
      runner.take(track.racers[lane], now);
      runner.isOwn = runner.racer.id === own;
    });
    // Chat and commands bring the same moment again.
    if (track.moment === before?.moment && track.glide === before.glide) return;
    this.movedAt = now;
    const isCut = track.moment - before?.moment > MOST_CAUGHT_UP;
    for (const runner of this.runners) {
      runner.setOff(now, track.glide * 1000, { isCut, isLast: this.isOver });
    }
  }

  advance(now, width) {
    const [elapsed, time] = [isStill() ? Infinity : now - this.#drawnAt, this.track.glide * 1000];
    this.#drawnAt = now;
    this.share = isStill() ? Number(this.isOver) : clamp((now - this.movedAt) / time);
    for (const runner of this.runners) runner.advance(now, elapsed, time);
    this.place = frameField(this.runners, width);
    if (!isStill()) this.#rollGround();
    for (const runner of this.runners) runner.x = this.place(runner.distance);
  }

  /**
   * The gaps are not to scale, so each lane rolls at its own runner's speed, and feet never slide.
   * That of a runner who has been left behind goes along with the scenery.
   */
  #rollGround() {
    const stride = STRIDE * Math.sqrt(Math.min(1, this.track.glide / EASY_GLIDE));
    const racing = this.runners.filter(({ racer }) => !racer.out);
    const pace = racing.reduce((sum, { step }) => sum + (step * stride) / racing.length, 0);
    this.scroll += pace;
    for (const runner of this.runners) {
      const x = this.place(runner.distance);
      const isLeft = runner.racer.out && racing.every((it) => it.distance > runner.distance);
      runner.ground += isLeft ? pace : runner.step * stride - (x - (runner.x ?? x));
    }
  }
}
