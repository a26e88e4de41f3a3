/** The time that is left, ticking between moments, and a bar of the time that has gone. */

import { h, write } from "../../dom.js";
import { icon } from "../../icons.js";

const LAST_MINUTE = 60;
const CAPTIONS = { start: "At the line", running: "To go", closing: "Final minute", over: "Time" };

export class Clock {
  #caption = h("span.phase");
  #time = h("b.time");
  #gone = h("i");
  element = h(
    "div.race-clock",
    { role: "timer" },
    this.#caption,
    this.#time,
    h("span.progress", {}, h("span", {}, this.#gone), icon("bell")),
  );
  /** @type {keyof CAPTIONS} */
  phase = "start";
  /** NaN if the track's clock isn't in minutes and seconds. */
  secondsLeft = NaN;

  /** @param {import("./field.js").Field} field */
  draw({ track: { clock, moment, moments }, share, isOver }) {
    const [, minutes, seconds] = clock.match(/^(\d+):(\d\d)$/) ?? [];
    const passed = moment && !isOver ? share : 0;
    const left = (minutes * 60 + Number(seconds)) * (1 - passed / (moments - moment || 1));
    this.secondsLeft = Math.ceil(left);
    this.phase = isOver ? "over" : !moment ? "start" : left <= LAST_MINUTE ? "closing" : "running";
    write(this.#caption, CAPTIONS[this.phase]);
    write(this.#time, Number.isNaN(left) ? clock : onTheClock(this.secondsLeft));
    this.#gone.style.scale = `${((moment + passed) / moments).toFixed(3)} 1`;
  }
}

function onTheClock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
