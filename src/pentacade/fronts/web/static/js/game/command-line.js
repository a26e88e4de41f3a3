/** The command line: history, completion, and a limit on what can be pasted. */

import { whyTooLong } from "../api.js";
import { h, isTouchScreen } from "../dom.js";
import { icon } from "../icons.js";
import { Completions } from "./completions.js";

const HISTORY_KEPT = 100;
const PROMPT = "Type a command";

export class CommandLine {
  #input = h("input", {
    "aria-label": "Command",
    placeholder: PROMPT,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  #problem = h("p.problem", { role: "alert" });
  #owner;
  #completions;
  #actions = [];
  #history = [];
  /** How many commands back the line is from. At 0 it is the player's `#draft`. */
  #back = 0;
  #draft = "";

  /**
   * @param {object} owner
   * @param {(line: string) => boolean} owner.submit Returns whether the line was taken.
   * @param {() => void} owner.submitNothing
   * @param {(line: string) => boolean} owner.complete Returns whether `offer` will be called.
   */
  constructor(owner) {
    this.#owner = owner;
    this.#completions = new Completions(this.#input, owner.complete, (line) => this.#pick(line));
    this.#input.addEventListener("keydown", (event) => this.#onKey(event));
    this.#input.addEventListener("paste", (event) => this.#onPaste(event));
    this.#input.addEventListener("input", () => this.warn(""));
    const onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    const send = h("button.button.quiet.square", { "aria-label": "Send" }, icon("send"));
    const entry = h("div.entry", {}, this.#input, send, this.#completions.element);
    this.element = h("form.command-line", { onsubmit }, this.#problem, entry);
  }

  get isEmpty() {
    return !this.#input.value;
  }

  get hasFocus() {
    return document.activeElement === this.#input;
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  show({ view, actions }) {
    this.#actions = actions;
    this.#input.placeholder = (!isTouchScreen() && view.keys_help) || PROMPT;
  }

  offer(line, lines) {
    this.#completions.offer(line, lines);
  }

  warn(problem) {
    this.#problem.textContent = problem;
  }

  #submit() {
    const line = this.#input.value.trim();
    const problem = whyTooLong(line);
    this.#completions.close();
    if (problem) return this.warn(problem);
    if (line && !this.#owner.submit(line)) return;
    if (!line) this.#owner.submitNothing();
    else if (line !== this.#history.at(-1)) {
      this.#history = [...this.#history, line].slice(-HISTORY_KEPT);
    }
    this.#input.value = "";
    this.#back = 0;
  }

  /** A tapped completion that is a whole action is given at once. */
  #pick(line) {
    const isWhole = this.#actions.some(({ command }) => command === line);
    this.#input.value = isWhole ? line : `${line} `;
    if (isWhole) this.#submit();
    else this.#completions.ask();
  }

  #onKey(event) {
    if (event.isComposing) return;
    const further = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (this.#completions.takeKey(event)) event.preventDefault();
    else if (further) {
      event.preventDefault();
      this.#recall(this.#back + further);
    }
  }

  #recall(back) {
    if (back < 0 || back > this.#history.length) return;
    if (!this.#back) this.#draft = this.#input.value;
    this.#back = back;
    this.#completions.close();
    this.#input.value = back ? this.#history.at(-back) : this.#draft;
  }

  /** A paste that could never be sent is refused, and leaves the line as it was. */
  #onPaste(event) {
    const problem = whyTooLong(event.clipboardData.getData("text"));
    if (!problem) return;
    event.preventDefault();
    this.warn(problem);
  }
}
