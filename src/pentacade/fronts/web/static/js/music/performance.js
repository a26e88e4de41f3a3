/** One tune in one air, going round and round from its fading in to its fading out. */

import { arrange, barLength } from "./arrangement.js";
import { drum } from "./drums.js";
import { sing } from "./voices.js";

const FADE_TIME = 0.9;
const LEAD_TIME = 0.06;
const [DULLEST, BRIGHTEST] = [900, 9000];
const PARTS = {
  melody: { gain: 1, pan: 0.12 },
  bass: { gain: 1, pan: 0 },
  harp: { gain: 0.36, pan: -0.35 },
  drums: { gain: 1, pan: 0.25 },
};

export class Performance {
  #score;
  #air;
  #context;
  #fader;
  #parts = {};
  #firstBar;
  /** The next bar to be scheduled, counting on through the repeats, and when it begins. */
  #bar;
  #time;

  /**
   * @param {import("./hall.js").Hall} hall
   * @param {import("../types.js").Score} score
   * @param {import("../types.js").Air} air
   */
  constructor(hall, score, air, firstBar = 0) {
    const { context } = hall;
    [this.#context, this.#score, this.#air] = [context, score, air];
    this.#bar = this.#firstBar = firstBar;
    this.#time = context.currentTime + LEAD_TIME;

    const cutoff = DULLEST * (BRIGHTEST / DULLEST) ** (air.brightness / 100);
    const frequency = Math.min(cutoff, context.sampleRate / 2);
    const filter = new BiquadFilterNode(context, { frequency, Q: -3 });
    for (const [part, { gain, pan }] of Object.entries(PARTS)) {
      this.#parts[part] = new GainNode(context, { gain });
      this.#parts[part].connect(new StereoPannerNode(context, { pan })).connect(filter);
    }
    this.#fader = filter.connect(new GainNode(context, { gain: 0 }));
    this.#fader.connect(hall.dry);
    this.#fader.connect(new GainNode(context, { gain: air.echo / 70 })).connect(hall.wet);
    this.#fader.gain.setTargetAtTime(1, context.currentTime, FADE_TIME / 4);
  }

  /** The number of the bar that is being heard. */
  get bar() {
    const ahead = (this.#time - this.#context.currentTime) / barLength(this.#score, this.#air);
    return Math.max(this.#firstBar, this.#bar - Math.ceil(ahead)) % this.#score.bars.length;
  }

  /** Schedules every bar that begins before this time. */
  playUntil(time) {
    // After a stall it goes on from where it was, and doesn't rush through what it missed.
    this.#time = Math.max(this.#time, this.#context.currentTime);
    while (this.#time < time) {
      for (const note of arrange(this.#score, this.#air, this.#bar % this.#score.bars.length)) {
        this.#play({ ...note, time: this.#time + note.time });
      }
      this.#time += barLength(this.#score, this.#air);
      this.#bar++;
    }
  }

  fadeOut() {
    this.#fader.gain.setTargetAtTime(0, this.#context.currentTime, FADE_TIME / 4);
    setTimeout(() => this.#fader.disconnect(), 2 * FADE_TIME * 1000);
  }

  #play(note) {
    const out = this.#parts[note.part];
    if (note.part === "drums") drum(out, note);
    else sing(out, note.part === "melody" ? this.#score.voice : note.part, note);
  }
}
