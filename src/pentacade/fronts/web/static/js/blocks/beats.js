/** The numbers that rise from whatever was just hit or mended. */

import { flash, h } from "../dom.js";

const SIGNS = { hit: "−", mend: "+" };

/** @param {import("../types.js").Beat[]} beats */
export function beatsOn(subject, beats) {
  return beats.filter((beat) => beat.subject === subject && beat.amount && beat.kind in SIGNS);
}

export function showNumbers(parent, beats, attributes = {}) {
  beats.forEach(({ kind, amount }, order) => {
    const own = { "data-kind": kind, "aria-hidden": "true", "--order": order };
    flash(parent, h("span.beat", { ...own, ...attributes }, `${SIGNS[kind]}${amount}`));
  });
}
