/** The characters that a pack scatters over its ground, as the things that they resemble. */

import { pixelPath } from "../pixels.js";

const TUFT = "..... ..... #.#.# .###. .....";
const PEBBLES = "##... ##... ...## .#.## .....";
const SHAPES = {
  ",": TUFT,
  '"': TUFT,
  Y: ".###. ##### ##### .###. ..#.. ..#..",
  "^": "...#... ..###.. .####.. .#####. #######",
  "~": "...... .##..# #..##. ......",
  ";": "#...# #.#.# #.#.# .###. ..#..",
  "*": "..#.. ..#.. ##.## ..#.. ..#..",
  n: "#.#.# ##### ##### ##.## ##.##",
  _: "..... ###.# ..... #.### .....",
};

export function decorPath(character, left, top, size) {
  return pixelPath(SHAPES[character] ?? PEBBLES, left, top, size);
}

/** A number from 0 to 1 that looks random, and is always the same for one place. */
export function noise(x, y, salt = 0) {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}
