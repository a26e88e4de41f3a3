/** Where all music is heard: its echo, its volume, and a limiter for whatever a pack may write. */

import { noise } from "../blocks/decor.js";

const LOUDEST = 10;
const ECHO_TIME = 2.4;
/** The limiter raises all that is under its threshold, and this takes that back. */
const HEADROOM = 0.75;

export class Hall {
  #volume;

  /** Sound that goes into `dry` is heard as it is, and into `wet` as its echo. */
  constructor(context, volume) {
    this.context = context;
    this.dry = new DynamicsCompressorNode(context, { threshold: -6, knee: 3, ratio: 20 });
    this.wet = new ConvolverNode(context, { buffer: reverberation(context) });
    this.#volume = new GainNode(context, { gain: gainOf(volume) });
    this.wet.connect(this.dry).connect(this.#volume).connect(context.destination);
  }

  /** Out of 10. */
  setVolume(volume) {
    this.#volume.gain.setTargetAtTime(gainOf(volume), this.context.currentTime, 0.04);
  }
}

/** The ear hears ratios, so the low steps are small ones. */
function gainOf(volume) {
  return HEADROOM * (volume / LOUDEST) ** 1.6;
}

/** A clap's echo in each ear: noise that dies away, and grows duller as it does. */
function reverberation(context) {
  const length = Math.round(ECHO_TIME * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  for (const ear of [0, 1]) {
    let smoothed = 0;
    const samples = buffer.getChannelData(ear).map((_, at) => {
      const age = at / length;
      smoothed += (2 * noise(at, ear) - 1 - smoothed) * (0.6 - 0.5 * age);
      return smoothed * Math.min(1, age * 60) * Math.exp(-6 * age);
    });
    buffer.copyToChannel(samples, ear);
  }
  return buffer;
}
