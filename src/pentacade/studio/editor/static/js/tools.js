/** Small buttons, and the icons that only the editor has. */

import { h } from "/static/js/dom.js";
import { PATHS, icon } from "/static/js/icons.js";

Object.assign(PATHS, {
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  flag: "M6 21V4h12l-3 4 3 4H6",
});

/** A button that is only an icon. */
export function tool(name, label, onclick) {
  return h(
    "button.tool",
    { type: "button", "aria-label": label, title: label, onclick },
    icon(name),
  );
}

export function button(name, label, onclick) {
  return h("button.button.small", { type: "button", onclick }, name && icon(name), label);
}
