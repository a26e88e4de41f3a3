/** Plays each view's music. It holds an `AudioContext` only while there is something to hear. */

import { Hall } from "./hall.js";
import { Performance } from "./performance.js";

/** In seconds. A browser may run a hidden page's timers only once a second. */
const LOOK_AHEAD = 1.5;
const TICK_TIME = 250;
const HUSH_TIME = 300;
const PHRASE = 4;
const PLAIN_AIR = { transpose: 0, pace: 100, brightness: 70, echo: 20 };

export class Player {
  #look;
  /** @type {?{cue: string, air: string, volume: number}} */
  #wanted = null;
  /** @type {?{cue: string, air: string, performance: Performance}} */
  #playing = null;
  /** @type {?Hall} */
  #hall = null;
  #ticker;
  /** The bar at which each cue was left. Screens come and go, and a tune should get to its end. */
  #bookmarks = new Map();

  /** @param {import("../types.js").Look} look */
  constructor(look) {
    this.#look = look;
    // A browser lets a page make no sound until it has been touched.
    for (const type of ["click", "keydown"]) addEventListener(type, () => this.#follow(), true);
    addEventListener("pagehide", () => this.stop());
  }

  /** @param {import("../types.js").View} view */
  show({ music, sound }) {
    const isAudible = sound?.volume > 0 && Object.hasOwn(this.#look.tunes, music);
    this.#wanted = isAudible ? { cue: music, air: sound.air, volume: sound.volume } : null;
    this.#follow();
  }

  stop() {
    this.#wanted = null;
    this.#follow();
  }

  #follow() {
    if (!this.#wanted) return this.#close();
    if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
    const { cue, air, volume } = this.#wanted;
    if (!this.#hall) {
      this.#hall = new Hall(new AudioContext({ latencyHint: "playback" }), volume);
      this.#ticker = setInterval(() => this.#schedule(), TICK_TIME);
    }
    if (this.#hall.context.state !== "running") this.#hall.context.resume().catch(() => {});
    this.#hall.setVolume(volume);
    if (cue !== this.#playing?.cue || air !== this.#playing.air) this.#begin(cue, air);
  }

  #begin(cue, air) {
    this.#end();
    const { tunes, airs } = this.#look;
    const manner = Object.hasOwn(airs, air) ? airs[air] : PLAIN_AIR;
    const performance = new Performance(this.#hall, tunes[cue], manner, this.#bookmarks.get(cue));
    this.#playing = { cue, air, performance };
    this.#schedule();
  }

  #end() {
    if (!this.#playing) return;
    const { cue, performance } = this.#playing;
    this.#bookmarks.set(cue, performance.bar - (performance.bar % PHRASE));
    performance.fadeOut();
    this.#playing = null;
  }

  #schedule() {
    this.#playing.performance.playUntil(this.#hall.context.currentTime + LOOK_AHEAD);
  }

  #close() {
    if (!this.#hall) return;
    const { context } = this.#hall;
    clearInterval(this.#ticker);
    this.#end();
    this.#hall.setVolume(0);
    this.#hall = null;
    setTimeout(() => context.close(), HUSH_TIME);
  }
}
