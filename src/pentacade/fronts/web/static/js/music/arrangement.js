/** Turns a bar of a score into notes: the melody as written, and the patterns over its chords. */

/** The lowest root that each part plays, by MIDI's count. It is in this place whatever the key. */
const LOWEST_ROOTS = { bass: 38, harp: 50 };
const STRUM_TIME = 0.018;
const OFFBEAT_FORCE = 0.82;

/**
 * Times are in seconds from the start of the bar. A note `plays` a MIDI pitch, or a drum.
 *
 * @typedef {{part: string, plays: number | string, time: number, length: number,
 *   force: number}} Note
 */

/** In seconds. */
export function barLength(score, air) {
  return (score.steps * score.step * 100) / air.pace;
}

/**
 * @param {import("../types.js").Score} score
 * @param {import("../types.js").Air} air
 * @returns {Note[]}
 */
export function arrange(score, air, number) {
  const { melody, chords } = score.bars[number];
  const stepTime = barLength(score, air) / score.steps;
  const note = (part, [step, length], plays, force = 1, delay = 0) => ({
    part,
    plays,
    time: step * stepTime + delay,
    length: length * stepTime,
    force: force * (step % (score.steps / 2) ? OFFBEAT_FORCE : 1),
  });
  const share = score.steps / chords.length;
  const accompany = (part) =>
    (score.patterns[part] ?? [])
      .flatMap((stroke) => splitEvery(share, stroke))
      .flatMap((stroke) => {
        const chord = chords[Math.floor(stroke[0] / share)].map((it) => it + air.transpose);
        const pitches = pitchesOf(stroke[2], chord, LOWEST_ROOTS[part]);
        const force = pitches.length ** -0.5;
        return pitches.map((pitch, order) => note(part, stroke, pitch, force, order * STRUM_TIME));
      });
  return [
    ...melody.map((it) => note("melody", it, it[2] + air.transpose)),
    ...accompany("bass"),
    ...accompany("harp"),
    ...(score.patterns.drums ?? []).map((it) => note("drums", it, it[2])),
  ];
}

/** A stroke that is held while the chord changes is played again, on the new one. */
function splitEvery(share, [step, length, plays]) {
  const room = share - (step % share);
  if (length <= room) return [[step, length, plays]];
  return [[step, room, plays], ...splitEvery(share, [step + room, length - room, plays])];
}

function pitchesOf(stroke, chord, lowest) {
  const octaves = 12 * Math.ceil((lowest - chord[0]) / 12);
  const [root, third, fifth, seventh] = chord.map((it) => it + octaves);
  const strum = [third, fifth, seventh ?? root + 12];
  return { 1: [root], 3: [third], 5: [fifth], 8: [root + 12], x: strum }[stroke];
}
