/** A command as an address. A click plays it here, and a friend who opens it plays it there. */

import { fill, h } from "../dom.js";
import { copyable } from "../forms.js";
import { icon } from "../icons.js";

export function create() {
  const element = h("div.shared-link");
  let shown;
  return {
    element,
    update({ label, command }, { look, isPlayable }) {
      if (shown === (shown = `${label} ${command}`)) return;
      const address = new URL(`/play/${encodeURIComponent(look.game)}`, location.href);
      address.searchParams.set("link", command);
      const attributes = isPlayable && { "data-command": command, onclick: playHere };
      const anchor = h("a.button", { href: address.href, ...attributes }, icon("play"), label);
      fill(element, anchor, copyable(address.href));
    },
  };
}

export function inWords({ label }) {
  return `${label}: a link to send to a friend`;
}

/** A click that asks for a new tab gets only that. */
function playHere(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) event.stopPropagation();
  else event.preventDefault();
}
