/** What is called out over a race: the start, the last seconds, the bell and the podium. */

import { fill, h, isStill, set } from "../../dom.js";
import { icon } from "../../icons.js";
import { lettering } from "../../pixels.js";
import { imageOf } from "../picture.js";
import { figure } from "./maths.js";

const STARTING = ["Ready", "Ready", "3", "2", "1"];
const LAST_SECONDS = 10;
/** In milliseconds. */
const [CALL_TIME, BELL_TIME] = [1500, 1300];
const [BELL, PODIUM] = ["Time!", "podium"];

export class Ceremony {
  // The commentary and the result say the same in words.
  element = h("div.ceremony", { "aria-hidden": "true" });
  #look;
  #shown = "";

  show(field, look) {
    this.#look = look;
  }

  /** @param {import("./field.js").Field} field */
  draw(field, secondsLeft) {
    const call = callFor(field, secondsLeft);
    const key = `${field.track.id} ${call}`;
    if (key === this.#shown) return;
    this.#shown = key;
    set(this.element, { "data-podium": call === PODIUM });
    if (call !== PODIUM) {
      const bell = call === BELL && icon("bell");
      return fill(this.element, call && h("p.call", {}, bell, lettering(call)));
    }
    fill(this.element, podium(field, this.#look));
    if (!field.wasSeenRunning) return;
    // The screen throws confetti, once the winner's step has risen.
    const cheer = () => this.element.dispatchEvent(new Event("triumph", { bubbles: true }));
    set(this.element.querySelector(".step"), { onanimationend: cheer });
  }
}

function callFor({ track, share, movedAt, isOver, wasSeenRunning }, secondsLeft) {
  const age = isStill() ? Infinity : performance.now() - movedAt;
  if (isOver) return wasSeenRunning && age < track.glide * 1000 + BELL_TIME ? BELL : PODIUM;
  if (!track.moment) return STARTING[Math.floor(share * STARTING.length)] ?? STARTING.at(-1);
  if (track.moment === 1 && age < CALL_TIME) return "Go!";
  if (track.clock === "1:00" && age < CALL_TIME * 2) return "Final minute!";
  return secondsLeft <= LAST_SECONDS && !isStill() ? String(Math.max(1, secondsLeft)) : "";
}

function podium({ runners, track }, look) {
  const best = runners.toSorted((a, b) => a.racer.rank - b.racer.rank).slice(0, 3);
  const steps = best.map(({ racer, isOwn }) => {
    const art = look.art[racer.portrait];
    const size = { "--across": art?.width, "--down": art?.height };
    return h(
      "div.step",
      { "data-rank": racer.rank, "data-own": isOwn },
      h("bdi.racer", {}, racer.name),
      h("bdi.owner", {}, isOwn ? "you" : racer.owner),
      h("i.likeness", { "--art": imageOf(art), ...size }),
      h("p", {}, h("b", {}, racer.rank), `${figure(racer.distance)} ${track.unit}`),
    );
  });
  return h("div.podium", {}, steps);
}
