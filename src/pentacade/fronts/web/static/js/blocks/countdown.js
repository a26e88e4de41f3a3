/** The time until something, by this device's clock and in its zone. */

import { h, set, write } from "../dom.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export function create() {
  const [caption, left, when] = [h("span.caption"), h("b"), h("time")];
  // A timer is not announced as it changes.
  const element = h("p.countdown", { role: "timer" }, caption, left, when);
  let due, timer;

  function tick() {
    clearTimeout(timer);
    const wait = due - Date.now();
    write(left, spelt(Math.ceil(wait / 1000)));
    if (wait > 0 && element.isConnected) timer = setTimeout(tick, wait % 1000 || 1000);
  }

  return {
    element,
    update({ label, until }) {
      due = Date.parse(until);
      write(caption, label);
      write(when, localTime(until));
      set(when, { datetime: until });
      tick();
    },
  };
}

export function inWords({ label, until }) {
  return `${label}: ${localTime(until)}`;
}

function spelt(seconds) {
  if (seconds <= 0) return "now";
  const whole = (unit, within) => Math.floor((seconds % within) / unit);
  const padded = (count) => String(count).padStart(2, "0");
  if (seconds >= DAY) return `in ${whole(DAY, Infinity)} d ${whole(HOUR, DAY)} h`;
  const minutes = whole(MINUTE, HOUR);
  const lead = seconds >= HOUR ? `${whole(HOUR, DAY)}:${padded(minutes)}` : minutes;
  return `in ${lead}:${padded(seconds % MINUTE)}`;
}

function localTime(until) {
  const date = new Date(until);
  const weekday = date.toDateString() === new Date().toDateString() ? undefined : "short";
  const parts = { weekday, hour: "numeric", minute: "2-digit", timeZoneName: "short" };
  return date.toLocaleString([], parts);
}
