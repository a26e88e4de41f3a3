/** A replay's controls and its clock: play, pause, step, speed and scrub, by pointer or by key. */

import { fill, h, set, write } from "../dom.js";
import { icon } from "../icons.js";

export class Transport {
  #frames;
  #speeds;
  #draw;
  #at = -1;
  #isPlaying = false;
  #timer;

  #toggle = button("primary", "Play", "play", "Space", () => this.#togglePlay());
  #scrubber = h("input", { type: "range", min: 1, "aria-label": "Step" });
  #counter = h("p.counter", { "aria-hidden": "true" });
  #command = h("bdi");
  #speed = h("select.button", { "aria-label": "Speed", title: "Speed (+ and -)" });

  /** @param {(at: number, pace: {speed: number, isPlaying: boolean}) => void} draw */
  constructor(frames, speeds, draw) {
    [this.#frames, this.#speeds, this.#draw] = [frames, speeds, draw];
    const option = (value) => h("option", { value, selected: value === 1 }, `${value}×`);
    fill(this.#speed, speeds.map(option));
    set(this.#speed, { onchange: () => this.#carryOn() });
    set(this.#scrubber, {
      max: frames.length,
      oninput: () => this.#stepTo(this.#scrubber.valueAsNumber - 1),
    });
    this.element = h(
      "section.transport",
      { "aria-label": "Replay controls" },
      button("", "Step back", "previous", "ArrowLeft", () => this.#stepTo(this.#at - 1)),
      this.#toggle,
      button("", "Step forward", "next", "ArrowRight", () => this.#stepTo(this.#at + 1)),
      h("p.typed", {}, this.#command),
      this.#scrubber,
      this.#counter,
      this.#speed,
    );
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** It waits to be played, so that nothing is missed while the window opens. */
  begin() {
    this.#goTo(0);
    this.#toggle.focus();
  }

  get #last() {
    return this.#frames.length - 1;
  }

  #togglePlay() {
    this.#isPlaying = !this.#isPlaying;
    this.#goTo(this.#isPlaying && this.#at === this.#last ? 0 : this.#at);
  }

  #stepTo(at) {
    this.#isPlaying = false;
    this.#goTo(at);
  }

  #goTo(wanted) {
    const at = Math.max(0, Math.min(wanted, this.#last));
    if (at === this.#last) this.#isPlaying = false;
    const pace = { speed: Number(this.#speed.value), isPlaying: this.#isPlaying };
    if (at !== this.#at) this.#draw((this.#at = at), pace);

    const [label, { command }] = [this.#isPlaying ? "Pause" : "Play", this.#frames[at]];
    if (this.#toggle.ariaLabel !== label) {
      set(this.#toggle, { "aria-label": label, title: `${label} (Space)` });
      fill(this.#toggle, icon(label.toLowerCase()));
    }
    this.#scrubber.value = at + 1;
    set(this.#scrubber, { "aria-valuetext": `${at + 1} of ${this.#last + 1} ${command}`.trim() });
    write(this.#counter, `${at + 1} / ${this.#last + 1}`);
    set(this.#counter, { "--digits": String(this.#last + 1).length });
    write(this.#command, command);
    this.#carryOn();
  }

  #carryOn() {
    clearTimeout(this.#timer);
    const wait = (1000 * this.#frames[this.#at].seconds) / this.#speed.value;
    if (this.#isPlaying) this.#timer = setTimeout(() => this.#goTo(this.#at + 1), wait);
  }

  #changeSpeed(by) {
    this.#speed.value = this.#speeds[this.#speed.selectedIndex + by] ?? this.#speed.value;
    this.#carryOn();
  }

  #onKey(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const isTheirs = target.matches(key === " " ? "button, select" : "select");
    if (ctrlKey || metaKey || altKey || isTheirs) return;
    const acts = {
      " ": () => this.#togglePlay(),
      ArrowLeft: () => this.#stepTo(this.#at - 1),
      ArrowRight: () => this.#stepTo(this.#at + 1),
      Home: () => this.#goTo(0),
      End: () => this.#goTo(this.#last),
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
      "-": () => this.#changeSpeed(-1),
    };
    const jump = () => this.#goTo(Math.floor((this.#last * key) / 10));
    const act = /^\d$/.test(key) ? jump : acts[key];
    if (!act) return;
    event.preventDefault();
    act();
  }
}

function button(style, label, picture, key, onclick) {
  const title = `${label} (${key.replace("Arrow", "")})`;
  const attributes = { "aria-label": label, "aria-keyshortcuts": key, title, onclick };
  const selector = ["button.button.square", style].filter(Boolean).join(".");
  return h(selector, { ...attributes, "data-repeats": "always" }, icon(picture));
}
