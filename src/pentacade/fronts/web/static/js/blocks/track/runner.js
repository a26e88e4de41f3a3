/** One racer from frame to frame: where it is, how high, and what is after it. */

import { Glide } from "./glide.js";
import { ease } from "./maths.js";

/** A glide outlasts its moment by a little, so that a late message finds everyone still moving. */
const SLACK = 180;
const SKID = 600;
/** In the art's pixels. Any higher, and a flyer would seem to be in the next lane. */
const ALTITUDE = 7;
/** How far behind a chaser is, in the art's pixels. */
const GAPS = { entering: 90, closing: 13, caught: -45, beaten: 140 };

export class Runner {
  /** The block's `Racer`. */
  racer;
  /** When its sprite last changed. */
  changedAt = -Infinity;
  isOwn = false;
  distance;
  /** The distance covered since the last frame. */
  step = 0;
  x = null;
  /** How far its lane's ground has scrolled. */
  ground = 0;
  /** From 0 on the ground to 1 aloft. */
  lift;
  /** From 1 while it races to 0 a while after it is out. */
  presence;
  /** @type {?{sprite: object, gap: number, presence: number}} */
  chaser = null;
  #glide;

  constructor(racer) {
    this.racer = racer;
    this.distance = racer.was;
    this.lift = Number(racer.aloft);
    this.presence = Number(!racer.out);
    this.#glide = new Glide(racer.was);
  }

  get altitude() {
    return this.lift * ALTITUDE;
  }

  /** Whether something is the matter: a sprite with one frame is going nowhere fast. */
  get isTroubled() {
    return Boolean(this.racer.chaser) || this.racer.sprite.frames.length === 1;
  }

  take(racer, now) {
    if (racer.doing !== this.racer.doing) this.changedAt = now;
    this.racer = racer;
    if (racer.chaser) this.chaser ??= { sprite: racer.chaser, gap: GAPS.entering, presence: 1 };
  }

  /** Starts on this moment's movement. After a `cut`, nothing is left of the moment before. */
  setOff(now, time, { isCut, isLast }) {
    const { was, distance } = this.racer;
    if (isCut) this.#glide = new Glide((this.distance = was));
    if (isLast) this.#glide.aim(distance, now, time, { stops: true });
    else if (distance === was)
      this.#glide.aim(distance, now, Math.min(time, SKID), { stops: true });
    else this.#glide.aim(distance, now, time + SLACK);
  }

  /** With an `elapsed` of Infinity, everything is where it will be at the moment's end. */
  advance(now, elapsed, time) {
    const distance = elapsed === Infinity ? this.racer.distance : this.#glide.at(now);
    this.step = distance - this.distance;
    this.distance = distance;
    this.lift = ease(this.lift, Number(this.racer.aloft), elapsed, Math.min(450, time / 3));
    this.presence = ease(this.presence, Number(!this.racer.out), elapsed, time / 2);
    if (this.chaser) this.#chase(elapsed, time);
  }

  #chase(elapsed, time) {
    const { chaser, racer } = this;
    if (racer.chaser) chaser.gap = ease(chaser.gap, GAPS.closing, elapsed, time * 0.45);
    else if (racer.out) chaser.gap = ease(chaser.gap, GAPS.caught, elapsed, time / 4);
    else chaser.gap = ease(chaser.gap, GAPS.beaten, elapsed, time);
    chaser.presence = racer.chaser ? 1 : chaser.presence - elapsed / time;
    if (chaser.presence <= 0) this.chaser = null;
  }
}
