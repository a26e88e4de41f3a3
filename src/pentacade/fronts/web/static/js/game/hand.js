/** The hand: the choice before the player, as playing cards. It can fold away for the story. */

import { gaugeOf } from "../blocks/cards.js";
import { fill, h, set, write } from "../dom.js";
import { icon } from "../icons.js";
import { keyCap } from "./keys.js";

export class Hand {
  #title = h("span");
  #hint = h("span.hint");
  #toggle = h("button", { onclick: () => this.fold(!this.#list.hidden) });
  #list = h("ul", { tabindex: -1 });
  element = h("section.hand", { "aria-label": "Hand", hidden: true });

  #shown = "";
  #titles = [];

  constructor() {
    fill(this.#toggle, this.#title, this.#hint, icon("unfold"));
    fill(this.element, h("h2.caption", {}, this.#toggle), this.#list);
  }

  /**
   * Returns whether it has changed.
   *
   * @param {import("../blocks/slot.js").Scene} scene
   */
  show(scene) {
    const { title = "", cards = [] } = scene.view.hand ?? {};
    const keys = cards.map((card) => scene.actions.find((it) => it.command === card.command)?.key);
    // News must not pull a card from under a finger.
    if (this.#shown === (this.#shown = JSON.stringify([title, cards, keys]))) return false;

    const focused = [...this.#list.children].findIndex((it) => it.matches(":focus-within"));
    const drawn = cards.map((card, at) => {
      const dealing = { "data-dealt": !this.#titles.includes(card.title), "--order": at };
      return h("li", dealing, drawCard(card, keys[at], scene));
    });
    this.#titles = cards.map((card) => card.title);
    write(this.#title, title);
    fill(this.#list, drawn);
    set(this.element, {
      hidden: !cards.length,
      "data-form": formOf(cards),
      "--count": cards.length,
    });
    this.fold(false);
    if (focused >= 0) (drawn[focused] ?? drawn[0])?.firstChild.focus();
    return true;
  }

  fold(isFolded) {
    this.#list.hidden = isFolded;
    this.#toggle.ariaExpanded = String(!isFolded);
    write(this.#hint, isFolded ? "Show the cards" : "");
  }
}

/** Cards with only a name need little room, and a few can have more than many. */
function formOf(cards) {
  if (!cards.some(({ text, art }) => text || art)) return "names";
  return cards.length > 6 ? "many" : "few";
}

function drawCard({ title, text, note, art: id, command, chosen, tone, gauge }, key, scene) {
  const art = scene.look.art[id];
  const attributes = scene.isPlayable && {
    "data-command": command || null,
    "aria-disabled": !command && "true",
    "aria-keyshortcuts": key,
  };
  return h(
    scene.isPlayable ? "button.playing-card" : "div.playing-card",
    { "aria-current": chosen && "true", "data-barred": !command, ...attributes },
    key && keyCap(key),
    art && h("img", { src: art.url, alt: "", width: art.width, height: art.height }),
    h("bdi.name", {}, title),
    text ? h("span.text", {}, text) : null,
    h("span.foot", { "data-tone": tone }, gaugeOf(gauge), note ? h("bdi", {}, note) : null),
    chosen && h("span.seal", {}, icon("tick")),
    !command && h("span.seal", {}, icon("lock")),
  );
}
