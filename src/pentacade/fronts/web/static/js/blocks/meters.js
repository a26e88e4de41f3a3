/** Bars with their figures. What a blow took lingers for a moment behind the bar. */

import { fill, h, set } from "../dom.js";
import { beatsOn, showNumbers } from "./beats.js";

export function create() {
  const element = h("div.meters");
  let rows = new Map();
  return {
    element,
    update({ meters }, { beats }) {
      const ids = meters.map(({ id }) => id);
      if (ids.join() !== [...rows.keys()].join()) {
        rows = new Map(ids.map((id) => [id, createRow()]));
        fill(
          element,
          [...rows.values()].map((row) => row.element),
        );
      }
      for (const meter of meters) rows.get(meter.id).update(meter, beatsOn(meter.id, beats));
    },
  };
}

export function inWords({ meters }) {
  return meters.map(({ label, value, maximum }) => `${label} ${value} of ${maximum}`).join(", ");
}

function createRow() {
  const [name, figures] = [h("span.label"), h("span.figures")];
  const bar = h("span.track", {}, h("span.trail"), h("span.level"));
  const element = h("div.meter", { role: "meter", "aria-valuemin": 0 }, name, bar, figures);
  return {
    element,
    update({ label, value, maximum, tone }, beats) {
      name.textContent = label;
      fill(figures, h("b", {}, value), `/${maximum}`);
      set(element, {
        "aria-label": label,
        "aria-valuenow": value,
        "aria-valuemax": Math.max(value, maximum),
        "aria-valuetext": `${value} of ${maximum}`,
        "--share": maximum ? Math.min(1, value / maximum) : 0,
        "--ink": `var(--${tone})`,
      });
      showNumbers(element, beats);
    },
  };
}
