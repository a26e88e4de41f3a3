/** A race against the clock. Each block is one moment, and the frames between are made here. */

import { h, isStill, onResize, set } from "../dom.js";
import { Ceremony } from "./track/ceremony.js";
import { Clock } from "./track/clock.js";
import { Field } from "./track/field.js";
import { Painter } from "./track/painter.js";
import { Positions } from "./track/positions.js";
import { Tags } from "./track/tags.js";

/** How long after the last moment there is still something moving, in milliseconds. */
const SETTLING = 8000;

export function create() {
  const painter = new Painter(redraw);
  const [tags, positions, clock, ceremony] = [Tags, Positions, Clock, Ceremony].map(
    (Part) => new Part(),
  );
  const layers = [painter.scenery, tags.element, painter.figures, ceremony.element];
  const course = h("div.course", {}, layers);
  const element = h("div.race", {}, course, clock.element, positions.element);
  /** @type {Field} */
  let field;
  let request = 0;

  function draw() {
    request = 0;
    const [now, frame] = [performance.now(), painter.frame(field.runners.length)];
    if (!element.isConnected || !frame.width) return;
    field.advance(now, frame.width);
    painter.paint(field, now);
    tags.draw(field, frame);
    positions.draw(field);
    clock.draw(field);
    ceremony.draw(field, clock.secondsLeft);
    set(element, { "data-phase": clock.phase });
    if (!isStill() && now < field.movedAt + field.track.glide * 1000 + SETTLING) redraw();
  }

  function redraw() {
    if (field) request ||= requestAnimationFrame(draw);
  }

  onResize(course, () => {
    painter.resize(course.clientWidth, course.clientHeight);
    tags.measure();
    if (!field) return;
    // A canvas is blank once it is resized, so this can't wait for the next frame.
    cancelAnimationFrame(request);
    draw();
  });

  return {
    element,
    update(track, { look, view, isPlayable }) {
      const now = performance.now();
      if (!field?.leadsTo(track)) field = new Field(track, now);
      field.take(track, isPlayable ? view.own : "", now);
      painter.dress(track, look);
      for (const part of [tags, positions, ceremony]) part.show(field, look);
      redraw();
    },
  };
}
