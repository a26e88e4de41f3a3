/**
 * Draws blocks. A new type of block is one module, and one line here.
 *
 * A module's `create()` gives an element and an `update(block, scene)` that is called for each
 * view. A block that is still there in the next view keeps its element, so that it can animate.
 * A module may also have `inWords(block)`, for screen readers.
 */

import * as cards from "./cards.js";
import * as countdown from "./countdown.js";
import * as dials from "./dials.js";
import * as link from "./link.js";
import * as meters from "./meters.js";
import * as picture from "./picture.js";
import * as prose from "./prose.js";
import * as roomMap from "./room-map.js";
import * as table from "./table.js";
import * as ties from "./ties.js";
import * as tileGrid from "./tile-grid.js";
import * as track from "./track.js";
import * as worldMap from "./world-map.js";

const KINDS = {
  cards,
  countdown,
  dials,
  link,
  meters,
  picture,
  prose,
  "room-map": roomMap,
  table,
  ties,
  "tile-grid": tileGrid,
  track,
  "world-map": worldMap,
};

/**
 * What a block may need besides itself. An element with `data-command` gives that command when it
 * is tapped, and one with `data-thing` offers the actions that name it.
 *
 * @typedef {object} Scene
 * @property {import("../types.js").Look} look
 * @property {import("../types.js").View} view
 * @property {import("../types.js").Action[]} actions
 * @property {import("../types.js").Beat[]} beats
 * @property {boolean} isPlayable False for somebody who is only watching.
 * @property {"stage" | "side" | "log"} slot
 */

export class Slot {
  #element;
  #name;
  #drawn = new Map();

  /** @param {Scene["slot"]} name */
  constructor(element, name) {
    this.#element = element;
    this.#name = name;
  }

  show(blocks, scene) {
    const [before, counts] = [this.#drawn, {}];
    const shown = blocks
      .filter((block) => block.type in KINDS)
      .map((block) => {
        const key = `${block.type} ${(counts[block.type] = (counts[block.type] ?? 0) + 1)}`;
        return { key, block, drawn: before.get(key) ?? KINDS[block.type].create() };
      });
    this.#drawn = new Map(shown.map(({ key, drawn }) => [key, drawn]));
    before.forEach(({ element }, key) => this.#drawn.has(key) || element.remove());
    shown.forEach(({ block, drawn }, index) => {
      // Moving an element would restart its animations, so one that is in place stays there.
      const there = this.#element.children[index] ?? null;
      if (there !== drawn.element) this.#element.insertBefore(drawn.element, there);
      drawn.update(block, { ...scene, slot: this.#name });
    });
  }
}

export function inWords(blocks) {
  return blocks.map((block) => KINDS[block.type]?.inWords?.(block)).filter(Boolean);
}
