/** Light and dark, and dressing an element in a pack's theme. */

import { h, set } from "./dom.js";
import { icon } from "./icons.js";
import { recall, remember } from "./storage.js";

/** @returns {"system" | "light" | "dark"} */
export function scheme() {
  return recall("scheme") ?? "system";
}

export function applyScheme() {
  document.documentElement.dataset.scheme = scheme();
}

export function chooseScheme(name) {
  remember("scheme", name);
  applyScheme();
}

export function schemeButton() {
  function flip() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const other = (scheme() === "system" ? system : scheme()) === "dark" ? "light" : "dark";
    chooseScheme(other === system ? "system" : other);
  }
  const label = "Switch between light and dark";
  const attributes = { type: "button", "aria-label": label, title: label, onclick: flip };
  return h("button.button.quiet.square.scheme", attributes, icon("moon"));
}

/** @param {?import("./types.js").Theme} theme */
export function dress(element, theme) {
  element.classList.add("themed");
  set(element, {
    "data-type": theme?.type ?? "sans",
    "data-layout": theme?.layout ?? "story",
    "data-texture": theme?.texture ?? "none",
  });
  for (const tone of Object.keys(theme?.dark ?? {})) {
    set(element, { [`--${tone}`]: `light-dark(${theme.light[tone]}, ${theme.dark[tone]})` });
  }
  return element;
}
