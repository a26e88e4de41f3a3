/** Fits a room map to its pane. Every pair here is across, then down. */

const NAMED = { smallest: [80, 54], largest: [112, 72], gap: [14, 18] };
const SYMBOLS = { smallest: 28, largest: 60 };
/** In rooms, to leave space for the exits that lead off the edge. */
const MARGIN = 0.8;
const LETTER_WIDTH = 6.1;
const MOST_LINES = 3;

/**
 * @param {?number} height Null to draw all of the map with its names, however large that is.
 * @returns {{isNamed: boolean, step: number[], box: number[], size: number[], origin: number[]}}
 */
export function frame(rooms, here, width, height) {
  const low = ["x", "y"].map((axis) => Math.min(...rooms.map((room) => room[axis])));
  const high = ["x", "y"].map((axis) => Math.max(...rooms.map((room) => room[axis])));
  const each = (figure) => [0, 1].map(figure);
  const extent = each((axis) => high[axis] - low[axis] + 1 + MARGIN);
  const space = each((axis) => [width, height ?? Infinity][axis] / extent[axis]);

  const isNamed = height === null || space.every((size, axis) => size >= NAMED.smallest[axis]);
  const step = isNamed
    ? each((axis) => clamp(space[axis], NAMED.smallest[axis], NAMED.largest[axis]))
    : each(() => clamp(Math.min(...space), SYMBOLS.smallest, SYMBOLS.largest));
  const box = each((axis) => (isNamed ? step[axis] - NAMED.gap[axis] : step[axis] * 0.62));
  const whole = each((axis) => Math.floor(extent[axis] * step[axis]));
  const size = height === null ? [Math.max(width, whole[0]), whole[1]] : [width, height];

  const origin = each((axis) => {
    const middle = (low[axis] + high[axis]) / 2;
    const slack = Math.max(0, whole[axis] - size[axis]) / 2 / step[axis];
    const centre = clamp([here.x, here.y][axis], middle - slack, middle + slack);
    return Math.round(size[axis] / 2 - centre * step[axis]);
  });
  return { isNamed, step, box, size, origin };
}

/** A room's name as lines that fit its box. */
export function wrapName(name, width) {
  const longest = Math.floor((width - 4) / LETTER_WIDTH);
  const lines = [];
  for (const word of name.replace(/^The /, "").split(" ")) {
    if (lines.length && `${lines.at(-1)} ${word}`.length <= longest) {
      lines.push(`${lines.pop()} ${word}`);
    } else lines.push(word);
  }
  const kept = [...lines.slice(0, MOST_LINES - 1), lines.slice(MOST_LINES - 1).join(" ")];
  const cut = (line) => (line.length > longest ? `${line.slice(0, longest - 1)}…` : line);
  return kept.filter(Boolean).map(cut);
}

export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
