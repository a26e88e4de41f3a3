/** What the players say, apart from the story, and a box to answer in. */

import { whyTooLong } from "../api.js";
import * as prose from "../blocks/prose.js";
import { h, onResize } from "../dom.js";
import { icon } from "../icons.js";

const LINES_KEPT = 200;
const NEAR = 24;

export class Chat {
  // The screen announces each line, so this is no live region.
  #lines = h("div.talk-lines", { tabindex: 0, role: "group", "aria-label": "Chat lines" });
  #problem = h("p.problem", { role: "alert" });
  #input = h("input", {
    "aria-label": "Say something",
    placeholder: "Say something",
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
  });
  #isAtEnd = true;

  /** @param {?(text: string) => void} say With none, the chat is only read. */
  constructor(say) {
    const onsubmit = (event) => {
      event.preventDefault();
      this.#submit(say);
    };
    const send = h("button.button.square", { "aria-label": "Say it" }, icon("chat"));
    this.element = h(
      "section.talk",
      { "aria-label": "Chat", hidden: true },
      h("h2.caption", {}, "Chat"),
      this.#lines,
      this.#problem,
      say && h("form", { onsubmit }, this.#input, send),
    );
    this.#lines.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#lines;
      this.#isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR;
    });
    onResize(this.#lines, () => this.#follow());
  }

  /** Keeps what is chat in a log, if it is on show, and returns the rest. */
  sift(log, scene) {
    if (this.element.hidden) return log;
    for (const block of log.filter(({ chat }) => chat)) {
      const line = prose.create();
      line.update(block, scene);
      this.#lines.append(line.element);
    }
    while (this.#lines.childElementCount > LINES_KEPT) this.#lines.firstChild.remove();
    this.#follow();
    return log.filter(({ chat }) => !chat);
  }

  /** Words that weren't passed on go back in the box. */
  refuse(text, reason) {
    this.#input.value ||= text;
    this.#problem.textContent = reason;
  }

  #submit(say) {
    const text = this.#input.value.trim();
    this.#problem.textContent = whyTooLong(text);
    if (!text || this.#problem.textContent) return;
    this.#input.value = "";
    this.#isAtEnd = true;
    say(text);
  }

  #follow() {
    if (this.#isAtEnd) this.#lines.scrollTop = this.#lines.scrollHeight;
  }
}
