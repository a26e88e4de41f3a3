/** The land under a world map. Each patch has the ground of the nearest site, and its decor. */

import { svg } from "../dom.js";
import { decorPath, noise } from "./decor.js";

/** Lands are wider than they are tall, so a distance down counts for more. */
const DOWNWARD_WEIGHT = 3;

export function drawLand(sites, [width, height], step, tiles) {
  const patch = width > 600 ? 12 : 8;
  const lands = new Map(sites.map(({ ground }) => [ground, { soil: "", shade: "", decor: "" }]));

  function groundAt(x, y) {
    const wavy = y + (Math.sin(x / 47) + Math.sin(x / 19 + y / 60) / 2) * step[1] * 0.13;
    const distance = (site) =>
      Math.hypot((site.x - x) / step[0], ((site.y - wavy) / step[1]) * DOWNWARD_WEIGHT);
    return sites.reduce((best, site) => (distance(site) < distance(best) ? site : best)).ground;
  }

  for (let x = 0; x < width; x += patch) {
    let above;
    for (let y = 0; y < height; y += patch) {
      const ground = groundAt(x, y);
      const square = `M${x} ${y}h${patch}v${patch}h${-patch}z`;
      lands.get(ground).soil += square;
      if (above && above !== ground) lands.get(ground).shade += square;
      above = ground;
    }
  }

  const spacing = patch * 3;
  for (let left = 0; left < width; left += spacing) {
    for (let top = 0; top < height; top += spacing) {
      const [x, y] = [left, top].map((at, salt) => at + Math.floor(noise(left, top, salt) * patch));
      const ground = groundAt(x + patch, y + patch);
      const decor = tiles[ground]?.decor;
      const isClear = (site) => Math.hypot(site.x - x - patch, site.y - y - patch) > spacing;
      if (decor && noise(x, y, 2) < 0.4 && sites.every(isClear)) {
        const character = decor[Math.floor(noise(x, y, 3) * decor.length)];
        lands.get(ground).decor += decorPath(character, x, y, patch / 4);
      }
    }
  }

  const layer = (name, colour) =>
    [...lands].map(([id, land]) => svg(`path.${name}`, { d: land[name], fill: colour(tiles[id]) }));
  return [
    layer("soil", (look) => look?.ground),
    layer("shade", () => "#000000"),
    layer("decor", (look) => look?.ink),
  ];
}
