/** The board of positions, which reorders as one runner passes another. */

import { animate, fill, h, set, write } from "../../dom.js";
import { imageOf } from "../picture.js";
import { figure } from "./maths.js";

export class Positions {
  #board = h("div.places", { "aria-hidden": "true" });
  /** For a screen reader to look at when it likes. What is announced is the commentary. */
  #list = h("ol.unseen", { "aria-label": "Positions" });
  element = h("div.positions", {}, this.#board, this.#list);
  #rows = [];

  /** @param {import("./field.js").Field} field */
  show({ runners, track }, look) {
    if (this.#rows.length !== runners.length) this.#build(runners.length);
    runners.forEach(({ racer, isOwn }, lane) => {
      const row = this.#rows[lane];
      set(row.element, {
        "--art": imageOf(look.art[racer.portrait]),
        "data-own": isOwn,
        "data-out": racer.out,
        "data-chased": Boolean(racer.chaser),
      });
      write(row.name, racer.name);
      write(row.owner, isOwn ? "you" : racer.owner);
      write(row.doing, racer.out || racer.chaser || !track.moment ? racer.doing : racer.speed);
    });
    for (const { racer, isOwn } of runners) {
      const where = `${figure(racer.distance)} ${track.unit}, ${racer.doing}`;
      const line = `${racer.name} (${isOwn ? "yours" : racer.owner}): ${where}`;
      write(this.#list.children[racer.rank - 1], line);
    }
  }

  draw({ runners, order, track }) {
    order.forEach((runner, place) => {
      const row = this.#rows[runners.indexOf(runner)];
      const gap = figure(order[0].distance - runner.distance);
      const behind = gap === "0" ? "level" : `−${gap}`;
      write(row.gap, place ? behind : `${figure(runner.distance)} ${track.unit}`);
      if (place === row.place) return;
      if (place < row.place) animate(row.element, "gain");
      row.place = place;
      write(row.rank, String(place + 1));
      set(row.element, { "--place": place, "data-leading": !place });
    });
  }

  #build(count) {
    this.#rows = Array.from({ length: count }, createRow);
    set(this.#board, { "--count": count });
    fill(
      this.#board,
      this.#rows.map(({ element }) => element),
    );
    fill(
      this.#list,
      this.#rows.map(() => h("li")),
    );
  }
}

function createRow() {
  const parts = {
    rank: h("b.rank"),
    likeness: h("i.likeness"),
    name: h("bdi.racer"),
    owner: h("bdi.owner"),
    gap: h("b.gap"),
    doing: h("span.doing"),
  };
  return { ...parts, element: h("div.placed", {}, Object.values(parts)), place: -1 };
}
