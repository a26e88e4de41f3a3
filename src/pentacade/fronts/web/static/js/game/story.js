/** The story: what has been said so far, and which part of it is in view. */

import { Slot } from "../blocks/slot.js";
import { fill, h, onResize, set } from "../dom.js";
import { icon } from "../icons.js";

const SCROLLBACK = 150;
const NEAR = 24;

export class Story {
  #pages = h("div.pages");
  #pane = h("div.story-pane", { tabindex: 0, role: "region", "aria-label": "Story" }, this.#pages);
  #more = h("button.more", { hidden: true, onclick: () => this.turnPage(1) }, icon("down"), "More");
  element = h("div.story", {}, this.#pane, this.#more);

  /** False once the reader has scrolled, and until the next command. */
  #isFollowing = true;
  #lastUnechoed = "";

  constructor() {
    this.#pane.addEventListener("scroll", () => this.#offerMore());
    for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) {
      this.#pane.addEventListener(type, () => (this.#isFollowing = false), { passive: true });
    }
    onResize(this.#pane, () => this.#settle());
    onResize(this.#pages, () => this.#settle());
  }

  /** @param {import("../types.js").Exchange} exchange */
  add({ command, log }, scene) {
    if (!log.length) return;
    // A key held against a wall needn't say so twenty times.
    const unechoed = command ? "" : JSON.stringify(log);
    if (unechoed && unechoed === this.#lastUnechoed) this.#pages.lastChild.remove();
    this.#lastUnechoed = unechoed;

    this.#retire(this.#pages.lastChild);
    const echo = command && h("p.echo", {}, h("bdi", {}, command));
    this.#pages.append(h("div.exchange", {}, echo));
    if (this.#pages.childElementCount > SCROLLBACK) this.#pages.firstChild.remove();
    this.#isFollowing = true;
    this.#write(log, scene);
  }

  /** News joins the last exchange, and doesn't move a reader who is further up. */
  addNews(log, scene) {
    if (!log.length) return;
    if (!this.#pages.lastChild) return this.add({ command: "", log }, scene);
    const wasAtEnd = !this.hasMore;
    this.#lastUnechoed = "";
    this.#isFollowing = false;
    this.#write(log, scene);
    if (wasAtEnd) this.#pane.scrollTop = this.#pane.scrollHeight;
  }

  clear() {
    this.#lastUnechoed = "";
    fill(this.#pages);
  }

  get hasMore() {
    return this.#pane.scrollHeight - this.#pane.scrollTop - this.#pane.clientHeight > NEAR;
  }

  turnPage(pages) {
    this.#isFollowing = false;
    this.#pane.scrollBy({ top: pages * this.#pane.clientHeight * 0.8 });
  }

  #write(log, scene) {
    const blocks = this.#pages.lastChild.appendChild(h("div.blocks"));
    new Slot(blocks, "log").show(log, { ...scene, beats: [] });
    this.#settle();
  }

  /** Old words leave the tab order, and things that may be out of reach are no longer buttons. */
  #retire(exchange) {
    for (const button of exchange?.querySelectorAll("[role=button]") ?? []) {
      if (button === document.activeElement) this.#pane.focus({ preventScroll: true });
      const retired = { role: null, tabindex: null, "data-thing": null };
      set(button, button.dataset.thing ? retired : { tabindex: -1 });
    }
  }

  /** Shows all of the newest exchange or, if that won't fit, its beginning. */
  #settle() {
    if (this.#isFollowing) this.#pane.scrollTop = (this.#pages.lastChild?.offsetTop ?? 0) - 10;
    this.#offerMore();
  }

  #offerMore() {
    this.#more.hidden = !this.hasMore;
  }
}
