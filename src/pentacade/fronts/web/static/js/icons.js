/** Line icons, on a grid of 24. */

import { svg } from "./dom.js";

export const PATHS = {
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  unfold: "M6 9l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  previous: "M6 5v14M18 5l-8 7 8 7",
  next: "M18 5v14M6 5l8 7-8 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  bell: "M4 18q2-2 2-8a6 6 0 1112 0q0 6 2 8zM10 21.5h4M12 2v2",
  send: "M20 5v8H5M10 8l-5 5 5 5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9a3 3 0 100 6 3 3 0 000-6z",
  hint: "M9 17h6M10 21h4M9 17c0-3-3-4-3-8a6 6 0 1112 0c0 4-3 5-3 8",
  help: "M8 8.5a4 4 0 116 3.5q-2 1-2 3.5M12 20v.1",
  moon: "M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5z",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21q1-6 8-6t8 6",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 5 4 6M17 6h4q0 5-4 6M12 15v5M8 20h8",
  terminal: "M3 4h18v16H3zM7 9l3 3-3 3M13 15h4",
  tick: "M5 13l5 5 9-11",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 018 0v3",
  coin: "M17 7q-2-2-5-2-5 0-5 3.5T12 12t5 3.5T12 19q-3 0-5-2M12 2v20",
  bus: "M5 4h14v13H5zM5 11h14M8 17v3M16 17v3M8.5 14v.1M15.5 14v.1",
  heart: "M12 20C-3 10 7 0 12 8c5-8 15 2 0 12z",
  skull: "M8 20v-4a8 7 0 118 0v4zM9 10v1M15 10v1M12 17v3",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12",
  hush: "M3 9h4l5-4v14l-5-4H3zM16.5 9.5l5 5M21.5 9.5l-5 5",
  bag: "M5 8h14l1 12H4zM9 11V7a3 3 0 016 0v4",
};

/** @param {keyof PATHS} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg.icon", attributes, svg("path", { d: PATHS[name] }));
}

/** An icon inside a drawing, centred on a point. */
export function iconAt(name, x, y, size) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return svg("path.icon", { d: PATHS[name], transform });
}
