/** The keyboard. Instant keys work while the command line is empty, and the rest type into it. */

import { h, isTouchScreen } from "../dom.js";

/** A held key goes no faster than a piece can glide. */
const REPEAT_TIME = 110;
const PAGES = { PageUp: -1, PageDown: 1 };
const KEY_NAMES = { enter: "Enter", left: "←", right: "→", up: "↑", down: "↓" };

/** A key, as it is shown on whatever it presses. */
export function keyCap(key) {
  return h("kbd", { "aria-hidden": "true" }, KEY_NAMES[key] ?? key.toUpperCase());
}

/** @returns {Map<string, string>} Each key's command. */
export function instantKeys(scene) {
  if (!scene) return new Map();
  const keyed = scene.actions.filter(({ key }) => key).map(({ key, command }) => [key, command]);
  return new Map([...Object.entries(scene.view.keys), ...keyed]);
}

export function listenForKeys({ screen, line, visit, deck, press }) {
  let lastPress = 0;

  function isInstant(name, target) {
    if (!line.isEmpty || !instantKeys(screen.scene).has(name)) return false;
    // Whoever opens a phone's keyboard means to type a word.
    if (line.hasFocus) return name !== "enter" && !(isTouchScreen() && name.length === 1);
    return name !== "enter" || !target.closest("a, button");
  }

  function pressInstant(name, { repeat, timeStamp }) {
    // Repeats never pile up, or the piece would run on after the key was let go.
    if (repeat && (visit.isBusy || timeStamp - lastPress < REPEAT_TIME)) return;
    lastPress = timeStamp;
    press(name);
  }

  addEventListener(
    "keydown",
    (event) => {
      const { key, target } = event;
      const isModified = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
      const isChatting = target.matches("input") && !line.hasFocus;
      if (isModified || isChatting || !screen.element.isConnected) return;
      const name = key.toLowerCase().replace(/^arrow/, "");

      if (target.matches("[role=button]") && (key === "Enter" || key === " ")) target.click();
      else if (key in PAGES) screen.story.turnPage(PAGES[key]);
      else if (isInstant(name, target)) pressInstant(name, event);
      else {
        if (key === "Escape") deck.closeTray();
        if (key.length === 1 && !(key === " " && target.closest("button"))) line.focus();
        return;
      }
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
