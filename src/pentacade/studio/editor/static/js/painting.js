/** What a brush does to a stage. Each function gives a changed copy. */

import { dig, isSame, isTable, spelling } from "./values.js";

const SPARE_MARKS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Rows of characters, as the game reads them. */
export function rowsOf(stage) {
  const map = dig(stage, "map");
  const rows = typeof map === "string" ? map.split("\n").map((row) => [...row.trim()]) : [];
  return rows.filter((row) => row.length);
}

export function legendOf(stage) {
  const legend = dig(stage, "legend");
  return isTable(legend) ? legend : {};
}

export function painted(stage, [x, y], brush, brushes) {
  const [ground, legend] = [brushes[0].mark, { ...legendOf(stage) }];
  const mark = brush.piece ? markFor(brush, legend, brushes) : brush.mark;
  const lifted = (it) => (brush.is_single && it === mark ? ground : it);
  const rows = rowsOf(stage).map((row) => row.map(lifted));
  while (rows[y].length < x) rows[y].push(ground);
  rows[y][x] = mark;
  if (brush.piece) legend[mark] = brush.piece;
  const hasLegend = Object.keys(legend).length || dig(stage, "legend");
  return withKeys(stage, { ...brush.sets, map: mapOf(rows), ...(hasLegend && { legend }) });
}

/** Without those of these lines of its legend that no square uses and nobody has changed. */
export function tidied(stage, lines) {
  const used = rowsOf(stage).flat();
  const all = Object.entries(legendOf(stage));
  const kept = all.filter(([mark, piece]) => used.includes(mark) || !isSame(piece, lines[mark]));
  return kept.length < all.length ? withKeys(stage, { legend: Object.fromEntries(kept) }) : stage;
}

/** The last row and column stay last, since they are usually the wall. */
export function resized(stage, [width, height], [ground, wall]) {
  const fitted = (line, length, filler) => [
    ...Array.from({ length: length - 1 }, (_, at) => (at < line.length - 1 ? line[at] : filler)),
    line.at(-1),
  ];
  const isWall = (row) => row.every((it) => it === wall.mark);
  const rows = rowsOf(stage).map((row) => fitted(row, width, (isWall(row) ? wall : ground).mark));
  const fresh = fitted([wall.mark, wall.mark], width, ground.mark);
  return withKeys(stage, { map: mapOf(fitted(rows, height, fresh)) });
}

function markFor({ piece, mark }, legend, brushes) {
  if (isSame(legend[mark], piece)) return mark;
  const known = Object.keys(legend).find((it) => isSame(legend[it], piece));
  const reserved = brushes.filter((it) => !it.piece).map((it) => it.mark);
  const isFree = (it) => !(it in legend) && !reserved.includes(it);
  return known ?? [mark, mark.toUpperCase(), ...SPARE_MARKS].find(isFree) ?? mark;
}

function mapOf(rows) {
  return rows.map((row) => `${row.join("")}\n`).join("");
}

function withKeys(stage, changes) {
  const spelt = Object.entries(changes).map(([key, value]) => [spelling(stage, key), value]);
  return { ...stage, ...Object.fromEntries(spelt) };
}
