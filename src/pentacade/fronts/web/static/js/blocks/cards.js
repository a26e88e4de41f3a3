/** Things on offer, side by side. */

import { fill, h } from "../dom.js";

export function create() {
  const element = h("div.cards");
  let shown;
  return {
    element,
    update(block, scene) {
      // News must not pull a button from under a finger.
      if (shown === (shown = JSON.stringify(block))) return;
      const cards = block.cards.map((card) => drawCard(card, scene));
      fill(element, h("h2.caption", {}, block.title), h("ul", {}, cards));
    },
  };
}

export function inWords({ title, cards }) {
  const lines = cards.map((it) => [it.title, it.note, it.text].filter(Boolean).join(", "));
  return `${title}: ${lines.join("; ")}`;
}

/** A card's percentage as a bar, if it has one. */
export function gaugeOf(percent) {
  if (percent === null) return null;
  return h("span.gauge", { role: "img", "aria-label": `${percent}%`, "--share": percent / 100 });
}

function drawCard(card, { look, isPlayable }) {
  const { title, text, note, art: id, command, label, chosen, tone, gauge } = card;
  const art = look.art[id];
  const button = { "data-command": command, "aria-label": `${label}: ${title}` };
  return h(
    "li.card",
    { "data-chosen": chosen, "data-wordy": Boolean(text) },
    art && h("img", { src: art.url, alt: "", width: art.width * 2, height: art.height * 2 }),
    h("h3", {}, h("bdi", {}, title)),
    text ? h("p", {}, text) : null,
    h(
      "div.terms",
      {},
      gaugeOf(gauge),
      note ? h("bdi", { "data-tone": tone !== "faint" && tone }, note) : null,
      Boolean(command) && isPlayable && h("button.button.small", button, label),
    ),
  );
}
