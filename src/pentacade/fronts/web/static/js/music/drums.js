/** A frame drum, a tap on its rim and a shaker: each a falling tone, a burst of noise, or both. */

import { noise } from "../blocks/decor.js";

/** A `skin` falls from one frequency to another, and a `rattle` is noise around one. */
const DRUMS = {
  boom: { skin: { from: 150, to: 58, level: 0.26, decay: 0.075 } },
  tap: {
    skin: { from: 330, to: 190, level: 0.09, decay: 0.03 },
    rattle: { around: 1900, level: 0.14, decay: 0.03 },
  },
  tick: { rattle: { around: 5200, level: 0.09, decay: 0.016 } },
};
const ATTACK = 0.003;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const hisses = new WeakMap();

/** Plays a stroke into `out`, at a time on its context's clock. */
export function drum(out, { plays, time, force }) {
  const [{ skin, rattle }, context] = [DRUMS[plays], out.context];
  function strike(source, last, { level, decay }) {
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, time).linearRampToValueAtTime(level * force, time + ATTACK);
    envelope.gain.setTargetAtTime(0, time + ATTACK, decay);
    last.connect(envelope).connect(out);
    source.onended = () => envelope.disconnect();
    source.start(time);
    source.stop(time + decay * 8);
  }

  if (skin) {
    const tone = new OscillatorNode(context, { frequency: skin.from });
    tone.frequency.setTargetAtTime(skin.to, time, skin.decay / 2);
    strike(tone, tone, skin);
  }
  if (rattle) {
    const source = new AudioBufferSourceNode(context, { buffer: hissOf(context) });
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency: rattle.around });
    strike(source, source.connect(band), rattle);
  }
}

function hissOf(context) {
  if (!hisses.has(context)) {
    const buffer = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    const samples = buffer.getChannelData(0).map((_, at) => 2 * noise(at, 0) - 1);
    buffer.copyToChannel(samples, 0);
    hisses.set(context, buffer);
  }
  return hisses.get(context);
}
