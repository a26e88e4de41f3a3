/** Figures that the player sets, each with a button to lower it and one to raise it. */

import { fill, h, set, write } from "../dom.js";
import { icon } from "../icons.js";

export function create() {
  const [caption, list] = [h("h2.caption"), h("div.dial-list")];
  const element = h("div.dials", {}, caption, list);
  let rows = new Map();
  return {
    element,
    update({ title, dials }, { isPlayable, slot }) {
      write(caption, title);
      const ids = dials.map(({ id }) => id);
      if (ids.join() !== [...rows.keys()].join()) {
        // Those in the log are a record, and go out of date.
        rows = new Map(ids.map((id) => [id, createRow(isPlayable && slot !== "log")]));
        fill(
          list,
          [...rows.values()].map((row) => row.element),
        );
      }
      for (const dial of dials) rows.get(dial.id).update(dial);
    },
  };
}

export function inWords({ title, dials }) {
  const lines = dials.map(({ label, value, reading }) => `${label} ${value}, ${reading}`);
  return `${title}: ${lines.join("; ")}`;
}

function createRow(hasButtons) {
  const [name, figure, about] = [h("b.label"), h("b.value"), h("p.about")];
  const [effect, pips] = [h("span.reading"), h("span.pips", { role: "meter", "aria-valuemin": 0 })];
  const [lower, raise] = ["minus", "plus"].map((sign) =>
    h(`button.button.square.${sign}`, { "data-repeats": "always" }, icon(sign)),
  );
  const setting = h("div.setting", {}, hasButtons && lower, pips, figure, hasButtons && raise);
  return {
    element: h("div.dial", {}, name, effect, setting, about),
    update({ label, value, maximum, reading, text, less, more }) {
      write(name, label);
      write(figure, String(value));
      write(effect, reading);
      write(about, text);
      set(about, { title: text });
      set(pips, { "aria-label": label, "aria-valuenow": value, "aria-valuemax": maximum });
      fill(
        pips,
        Array.from({ length: maximum }, (_, pip) => h("i", { "data-lit": pip < value })),
      );
      offer(lower, `Lower ${label}`, less);
      offer(raise, `Raise ${label}`, more);
    },
  };
}

/** A button that was `disabled` would lose the keyboard's focus. */
function offer(button, label, command) {
  const state = { "aria-disabled": !command && "true", "data-command": command || null };
  set(button, { "aria-label": label, ...state });
}
