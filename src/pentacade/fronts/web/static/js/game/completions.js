/** Makes the command line a combobox, whose options are the server's completions of it. */

import { whyTooLong } from "../api.js";
import { fill, h, set } from "../dom.js";

const PAUSE = 120;
const MOST_SHOWN = 8;

export class Completions {
  element = h("ul.completions", {
    id: "completions",
    role: "listbox",
    "aria-label": "Completions",
  });

  #input;
  #complete;
  #pick;
  #lines = [];
  #chosen = -1;
  #timer = 0;
  /** The text whose completions are awaited, and whether Tab has already asked for the first. */
  #awaited = null;
  #takesFirst = false;

  constructor(input, complete, pick) {
    [this.#input, this.#complete, this.#pick] = [input, complete, pick];
    set(input, { role: "combobox", "aria-autocomplete": "list", "aria-controls": this.element.id });
    input.addEventListener("input", () => this.ask());
    input.addEventListener("blur", () => this.close());
    // The line must keep the focus, or the list would close before the click landed.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    this.close();
  }

  ask() {
    const text = this.#input.value;
    if (!text.trim() || whyTooLong(text)) return this.close();
    clearTimeout(this.#timer);
    [this.#awaited, this.#takesFirst] = [text, false];
    this.#timer = setTimeout(() => this.#complete(text) || this.close(), PAUSE);
    this.#show(this.#lines.filter((line) => line.startsWith(text.trimStart())));
  }

  offer(text, lines) {
    if (text !== this.#awaited) return;
    this.#awaited = null;
    this.#show(lines.filter((line) => line !== text.trim()).slice(0, MOST_SHOWN));
    if (this.#takesFirst && this.#lines.length) this.#move(1);
  }

  close() {
    clearTimeout(this.#timer);
    this.#awaited = null;
    this.#show([]);
  }

  /** Returns whether the key was used. With nothing to complete, Tab leaves the line as usual. */
  takeKey({ key, shiftKey }) {
    const isTab = key === "Tab" && !shiftKey;
    if (isTab && this.#awaited !== null) return (this.#takesFirst = true);
    if (!this.#lines.length) return false;
    if (key === "Escape") this.close();
    else if (isTab || key === "ArrowDown") this.#move(1);
    else if (key === "ArrowUp") this.#move(-1);
    else return false;
    return true;
  }

  #move(step) {
    const count = this.#lines.length;
    const index = this.#chosen < 0 && step < 0 ? count - 1 : (this.#chosen + step + count) % count;
    this.#input.value = this.#lines[index];
    if (count === 1) this.close();
    else this.#show(this.#lines, index);
  }

  #show(lines, chosen = -1) {
    [this.#lines, this.#chosen] = [lines, chosen];
    const options = lines.map((line, index) => {
      const attributes = {
        id: `completion-${index}`,
        role: "option",
        onclick: () => this.#pick(line),
      };
      return h("li", { ...attributes, "aria-selected": String(index === chosen) }, line);
    });
    fill(this.element, options);
    set(this.element, { hidden: !lines.length });
    set(this.#input, {
      "aria-expanded": String(lines.length > 0),
      "aria-activedescendant": options[chosen]?.id,
    });
  }
}
