/** The instruments that have a pitch. Each note is a few oscillators, which end with it. */

/**
 * `harmonics` are the strengths of the overtones. A voice with a `ring` is struck and dies away,
 * in about that many seconds at middle C; any other is held, and has a `vibrato` in cents. `bloom`
 * is how many overtones come through at a note's height, and `chime` adds one that is out of tune.
 */
const VOICES = {
  flute: { harmonics: [1, 0.28, 0.11, 0.03], level: 0.2, attack: 0.05, bloom: 5, vibrato: 11 },
  reed: {
    harmonics: [1, 0.07, 0.5, 0.08, 0.26, 0.04, 0.1, 0.02, 0.04],
    level: 0.19,
    attack: 0.025,
    bloom: 6,
    vibrato: 4,
  },
  fiddle: {
    harmonics: [1, 0.6, 0.42, 0.34, 0.2, 0.17, 0.12, 0.08, 0.06, 0.04, 0.03],
    level: 0.24,
    attack: 0.06,
    bloom: 7,
    vibrato: 16,
  },
  horn: {
    harmonics: [1, 0.75, 0.45, 0.25, 0.13, 0.06, 0.03],
    level: 0.24,
    attack: 0.045,
    bloom: 3.5,
    vibrato: 5,
  },
  harp: {
    harmonics: [1, 0.45, 0.24, 0.1, 0.07, 0.03],
    level: 0.38,
    attack: 0.005,
    bloom: 7,
    ring: 2,
  },
  bell: {
    harmonics: [1, 0.1, 0, 0.14],
    level: 0.3,
    attack: 0.003,
    bloom: 10,
    ring: 3.4,
    chime: 5.4,
  },
  // A phone's speaker has no low notes, so the ear must infer them from the overtones.
  bass: { harmonics: [1, 0.5, 0.2, 0.08], level: 0.2, attack: 0.012, bloom: 8, ring: 2.4 },
};

const VIBRATO_RATE = 5.3;
const VIBRATO_ONSET = 0.35;
const RELEASE = 0.04;
/** How long a struck note goes on after its written length. */
const OVERHANG = { harp: 0.3, bell: 0.9, bass: 0 };
const MIDDLE_C = 261.6;

/** @type {WeakMap<BaseAudioContext, Object<string, PeriodicWave>>} */
const waves = new WeakMap();

/** Plays a note into `out`, at a time on its context's clock. */
export function sing(out, name, { plays, time, length, force }) {
  const [voice, context] = [VOICES[name], out.context];
  const frequency = 440 * 2 ** ((plays - 69) / 12);
  const overtone = (number) => Math.min(frequency * number, context.sampleRate / 2);
  const release = voice.ring ? time + length + OVERHANG[name] : time + length * 0.93;
  const end = release + RELEASE * 8;
  const oscillator = (options) => {
    const node = new OscillatorNode(context, options);
    node.start(time);
    node.stop(end);
    return node;
  };

  const tone = oscillator({ frequency, periodicWave: waveOf(context, name) });
  const filter = new BiquadFilterNode(context, { Q: -3 });
  const envelope = new GainNode(context, { gain: 0 });
  tone.connect(filter).connect(envelope).connect(out);
  tone.onended = () => envelope.disconnect();

  const [peak, height] = [voice.level * force, time + Math.min(voice.attack, length / 2)];
  envelope.gain.setValueAtTime(0, time).linearRampToValueAtTime(peak, height);
  if (voice.ring) {
    const decay = (voice.ring / 4) * Math.sqrt(MIDDLE_C / frequency);
    envelope.gain.setTargetAtTime(0, height, decay);
    filter.frequency.setValueAtTime(overtone(voice.bloom), time);
    filter.frequency.setTargetAtTime(overtone(2), height, decay / 2);
  } else {
    envelope.gain.setTargetAtTime(peak * 0.72, height, 0.25);
    filter.frequency.setValueAtTime(overtone(1.5), time);
    filter.frequency.setTargetAtTime(overtone(voice.bloom), time, voice.attack);
  }
  envelope.gain.setTargetAtTime(0, release, RELEASE);

  if (voice.vibrato && length > VIBRATO_ONSET) {
    const depth = new GainNode(context, { gain: 0 });
    depth.gain.setTargetAtTime(voice.vibrato, time + VIBRATO_ONSET / 2, VIBRATO_ONSET / 2);
    oscillator({ frequency: VIBRATO_RATE }).connect(depth).connect(tone.detune);
  }
  if (voice.chime) {
    const strike = new GainNode(context, { gain: 0 });
    strike.gain.setValueAtTime(0.2, time).setTargetAtTime(0, time, 0.07);
    const chime = oscillator({ frequency: overtone(voice.chime) });
    chime.connect(strike).connect(envelope);
  }
}

function waveOf(context, name) {
  if (!waves.has(context)) waves.set(context, {});
  const imag = [0, ...VOICES[name].harmonics];
  return (waves.get(context)[name] ??= new PeriodicWave(context, { imag }));
}
