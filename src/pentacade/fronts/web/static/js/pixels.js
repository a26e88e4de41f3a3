/** Small pictures written as text, and pixel lettering made of them. */

import { h, svg } from "./dom.js";

/** Seven rows a letter. Every stroke is drawn two pixels wide. */
const LETTERS = {
  A: ".###. #...# #...# ##### #...# #...# #...#",
  B: "####. #...# #...# ####. #...# #...# ####.",
  C: ".###. #...# #.... #.... #.... #...# .###.",
  D: "####. #...# #...# #...# #...# #...# ####.",
  E: "##### #.... #.... ####. #.... #.... #####",
  F: "##### #.... #.... ####. #.... #.... #....",
  G: ".###. #...# #.... #..## #...# #...# .####",
  H: "#...# #...# #...# ##### #...# #...# #...#",
  I: "### .#. .#. .#. .#. .#. ###",
  J: "....# ....# ....# ....# ....# #...# .###.",
  K: "#...# #..#. #.#.. ##... #.#.. #..#. #...#",
  L: "#.... #.... #.... #.... #.... #.... #####",
  M: "#.....# ##...## #.#.#.# #..#..# #.....# #.....# #.....#",
  N: "#....# ##...# #.#..# #..#.# #...## #....# #....#",
  O: ".###. #...# #...# #...# #...# #...# .###.",
  P: "####. #...# #...# ####. #.... #.... #....",
  Q: ".###. #...# #...# #...# #...# #..#. .##.#",
  R: "####. #...# #...# ####. #.#.. #..#. #...#",
  S: ".###. #...# #.... .###. ....# #...# .###.",
  T: "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..",
  U: "#...# #...# #...# #...# #...# #...# .###.",
  V: "#...# #...# #...# #...# #...# .#.#. ..#..",
  W: "#.....# #.....# #.....# #..#..# #.#.#.# ##...## #.....#",
  X: "#...# #...# .#.#. ..#.. .#.#. #...# #...#",
  Y: "#...# #...# #...# .###. ..#.. ..#.. ..#..",
  Z: "##### ....# ...#. ..#.. .#... #.... #####",
  0: ".###. #...# #...# #...# #...# #...# .###.",
  1: ".#. ##. .#. .#. .#. .#. ###",
  2: ".###. #...# ....# ..##. .#... #.... #####",
  3: "####. ....# ....# .###. ....# ....# ####.",
  4: "#...# #...# #...# ##### ....# ....# ....#",
  5: "##### #.... ####. ....# ....# #...# .###.",
  6: ".###. #.... ####. #...# #...# #...# .###.",
  7: "##### ....# ...#. ..#.. ..#.. ..#.. ..#..",
  8: ".###. #...# #...# .###. #...# #...# .###.",
  9: ".###. #...# #...# #...# .#### ....# .###.",
  "!": "# # # # # . #",
  "'": "# # . . . . .",
  " ": "..",
};

/** Path data for the `#`s of a picture whose rows are separated by spaces. */
export function pixelPath(picture, left = 0, top = 0, size = 1, width = size) {
  const pixel = (x, y) => `M${left + x * size} ${top + y * size}h${width}v${size}h${-width}z`;
  const rows = picture.split(" ");
  return rows.flatMap((row, y) => [...row].map((c, x) => (c === "#" ? pixel(x, y) : ""))).join("");
}

/** A few words in pixels, or in ordinary type if they use a letter that isn't drawn. */
export function lettering(text) {
  const pictures = [...text.toUpperCase()].map((letter) => LETTERS[letter]);
  if (pictures.includes(undefined)) return h("span", {}, text);
  let left = 0;
  const paths = pictures.map((picture) => {
    const path = svg("path", { d: pixelPath(picture, left, 0, 1, 2) });
    left += picture.split(" ")[0].length + 2;
    return path;
  });
  const attributes = { viewBox: `0 0 ${left - 1} 7`, role: "img", "aria-label": text };
  return svg("svg.lettering", { ...attributes, "--across": left - 1 }, paths);
}

/** A game's name, in its theme's type. Pixels can't wrap, so a long one goes without. */
export function gameName(title, theme) {
  return theme?.type === "pixel" && title.length <= 18 ? lettering(title) : title;
}
