/** The name that goes along beside each runner, with a word on whatever is the matter. */

import { fill, h, set } from "../../dom.js";

/** In the art's pixels, from a runner's nose. */
const [AHEAD, BEHIND, BEHIND_A_CHASER] = [3, 22, 42];
const RAISED = 6;
/** A tag that has changed sides needs this much more room to change back. */
const RELUCTANCE = 24;

export class Tags {
  // The positions say the same in words.
  element = h("div.tags", { "aria-hidden": "true" });
  #tags = [];

  /** @param {import("./field.js").Field} field */
  show({ runners, track }) {
    if (this.#tags.length !== runners.length) {
      this.#tags = runners.map(() => ({ element: h("p.tag"), width: 0, isAhead: false }));
      fill(
        this.element,
        this.#tags.map(({ element }) => element),
      );
    }
    runners.forEach(({ racer, isOwn, isTroubled }, lane) => {
      const { element } = this.#tags[lane];
      const trouble = track.moment > 0 && isTroubled && h("b", {}, racer.doing);
      set(element, { "data-own": isOwn, "data-out": racer.out, "data-chased": !!racer.chaser });
      fill(element, h("bdi", {}, racer.name), trouble);
    });
    this.measure();
  }

  measure() {
    for (const tag of this.#tags) tag.width = tag.element.offsetWidth;
  }

  /** @param {import("./painter.js").Frame} frame */
  draw({ runners }, { scale, width, top, lane: depth }) {
    runners.forEach(({ x, altitude, racer }, lane) => {
      const tag = this.#tags[lane];
      const behind = (x - (racer.chaser ? BEHIND_A_CHASER : BEHIND)) * scale - tag.width;
      const ahead = (x + AHEAD) * scale;
      const fitsAhead = ahead + tag.width < width * scale;
      tag.isAhead = fitsAhead && (!!racer.chaser || behind < (tag.isAhead ? RELUCTANCE : 0));
      const left = tag.isAhead ? ahead : Math.max(0, behind);
      const middle = (top + (lane + 1) * depth - RAISED - altitude * 0.6) * scale;
      tag.element.style.transform = `translate(${Math.round(left)}px, ${Math.round(middle)}px)`;
    });
  }
}
