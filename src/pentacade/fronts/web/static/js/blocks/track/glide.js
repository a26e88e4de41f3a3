/** A distance that moves towards its latest aim, with no jump in place or speed at a new one. */

import { clamp } from "./maths.js";

/** A curve that sets off any faster than this, for its average speed, would overshoot. */
const STEEPEST = 3;

export class Glide {
  #from;
  #way = 0;
  #start = 0;
  #time = 1;
  /** The first and last speeds, as multiples of the average. */
  #launch = 0;
  #landing = 0;

  constructor(distance) {
    this.#from = distance;
  }

  aim(distance, now, time, { stops = false } = {}) {
    const from = this.at(now);
    const speed = this.at(now + 1) - from;
    this.#from = from;
    this.#way = distance - from;
    this.#start = now;
    this.#time = time;
    this.#launch = this.#way > 0 ? Math.min(STEEPEST, (speed * time) / this.#way) : 0;
    this.#landing = stops ? 0 : 1;
  }

  /** A cubic Hermite curve. */
  at(now) {
    const t = clamp((now - this.#start) / this.#time);
    const bend = t * (1 - t) * (this.#launch * (1 - t) - this.#landing * t);
    return this.#from + this.#way * (t * t * (3 - 2 * t) + bend);
  }
}
