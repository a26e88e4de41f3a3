/** The story: what has been said so far, and which part of it is in view. */

import { Slot } from "../blocks/slot.js";
import { fill, h, onResize, set } from "../dom.js";
import { icon } from "../icons.js";

const SCROLLBACK = 150;
const NEAR = 24;
/** How long the answer to a command is left in view, before a running commentary moves on. */
const READING_TIME = 8000;

export class Story {
  #pages = h("div.pages");
  #pane = h("div.story-pane", { tabindex: 0, role: "region", "aria-label": "Story" }, this.#pages);
  #more = h("button.more", { hidden: true, onclick: () => this.turnPage(1) }, icon("down"), "More");
  element = h("div.story-window", {}, this.#pane, this.#more);

  /** @type {"answer" | "news" | null} What is kept in view. Nothing, once the reader scrolls. */
  #following = "answer";
  #answeredAt = -Infinity;
  #lastUnechoed = "";

  constructor() {
    this.#pane.addEventListener("scroll", () => this.#offerMore());
    for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) {
      this.#pane.addEventListener(type, () => (this.#following = null), { passive: true });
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
    this.#following = "answer";
    if (command) this.#answeredAt = performance.now();
    this.#write(log, scene);
  }

  /** News joins the last exchange, and doesn't move a reader who is further up. */
  addNews(log, scene) {
    if (!log.length) return;
    if (!this.#pages.lastChild) return this.add({ command: "", log }, scene);
    const isLive = scene.view.stage.some(({ type }) => type === "track");
    const isRead = this.#following && performance.now() > this.#answeredAt + READING_TIME;
    if (!this.hasMore || (isLive && isRead)) this.#following = "news";
    this.#lastUnechoed = "";
    // An evening of news may come with no command between.
    const news = this.#pages.lastChild.querySelectorAll(":scope > .blocks");
    if (news.length >= SCROLLBACK) news[0].remove();
    this.#write(log, scene);
  }

  /** Goes to the end, wherever the reader was. */
  catchUp() {
    this.#following = "news";
    this.#settle();
  }

  clear() {
    this.#lastUnechoed = "";
    fill(this.#pages);
  }

  get hasMore() {
    return this.#pane.scrollHeight - this.#pane.scrollTop - this.#pane.clientHeight > NEAR;
  }

  turnPage(pages) {
    this.#following = null;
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

  /** Shows the latest news, or all of the newest answer or, if that won't fit, its beginning. */
  #settle() {
    const answer = (this.#pages.lastChild?.offsetTop ?? 0) - 10;
    const tops = { answer, news: this.#pane.scrollHeight };
    if (this.#following) this.#pane.scrollTop = tops[this.#following];
    this.#offerMore();
  }

  #offerMore() {
    this.#more.hidden = !this.hasMore;
  }
}
