/** A map of rooms: with names where they fit, and otherwise with symbols. It follows the player. */

import { direction } from "../directions.js";
import { fill, h, onResize, set, svg } from "../dom.js";
import { icon, iconAt } from "../icons.js";
import { frame, wrapName } from "./room-map-frame.js";

const MARKS = {
  shop: { icon: "coin", tone: "good", name: "shop" },
  stop: { icon: "bus", tone: "command", name: "transit" },
  haven: { icon: "heart", tone: "good", name: "rest" },
  danger: { icon: "skull", tone: "bad", name: "boss" },
  pile: { icon: "bag", tone: "warning", name: "your things" },
};
const LINE_HEIGHT = 12;

export function create() {
  const caption = h("h2.caption");
  const [places, marker] = [svg("g"), svg("rect.you", { rx: 9 })];
  const camera = svg("g.camera", {}, places, marker);
  const sheet = svg("svg", { role: "img" }, camera);
  const pane = h("div.map-pane", {}, sheet);
  const legend = h("p.map-legend", { "aria-hidden": "true" });
  const element = h("div.room-map", {}, caption, pane, legend);
  let map, scene;

  function draw() {
    const here = map.rooms.find(({ id }) => id === map.here) ?? map.rooms[0];
    if (!here || !pane.clientWidth) return;
    const isWhole = scene.slot === "log";
    const plan = frame(map.rooms, here, pane.clientWidth, isWhole ? null : pane.clientHeight);
    const canGo = (way) =>
      !isWhole && scene.actions.some(({ command }) => command === nameOf(here, way));
    const ways = here.exits.filter(canGo);
    fill(
      places,
      map.rooms.map((room) => drawExits(room, map, plan, room === here ? ways : [])),
      map.rooms.map((room) => drawRoom(room, here, plan, ways)),
    );
    const [width, height] = plan.box.map((size) => size + 6);
    set(marker, { x: -width / 2, y: -height / 2, width, height });
    set(marker, { "--x": `${here.x * plan.step[0]}px`, "--y": `${here.y * plan.step[1]}px` });
    set(camera, { "--x": `${plan.origin[0]}px`, "--y": `${plan.origin[1]}px` });
    set(sheet, { width: plan.size[0], height: plan.size[1] });
    set(pane, { tabindex: isWhole && 0 });
    pane.scrollLeft = plan.origin[0] + here.x * plan.step[0] - pane.clientWidth / 2;
  }

  onResize(pane, draw);
  return {
    element,
    update(block, newScene) {
      [map, scene] = [block, newScene];
      caption.textContent = map.title;
      set(sheet, { "aria-label": inWords(map) });
      fill(legend, drawLegend(map));
      draw();
    },
  };
}

export function inWords(map) {
  const rooms = map.rooms.map((room) => {
    const unexplored = room.exits.filter((way) => endOf(room, way, map) === "unexplored");
    const notes = [
      room.id === map.here && "you are here",
      MARKS[room.mark]?.name,
      unexplored.length && `unexplored ${unexplored.map((way) => nameOf(room, way)).join(" and ")}`,
      room.away.length && `way out ${room.away.join(" and ")}`,
    ];
    return [room.name, ...notes.filter(Boolean)].join(", ");
  });
  return `Map of ${map.title}: ${rooms.join("; ")}.`;
}

/** A way up is drawn as if it led north, and a way down as south. */
function nameOf(room, way) {
  return room.stairs.includes(way) ? direction(way).arrow : way;
}

function isBeyond(room, way, other) {
  return other.x === room.x + direction(way).x && other.y === room.y + direction(way).y;
}

function endOf(room, way, map) {
  if (room.away.includes(way)) return "away";
  return map.rooms.some((other) => isBeyond(room, way, other)) ? "room" : "unexplored";
}

function drawExits(room, map, { step, box }, openWays) {
  const [x, y] = [room.x * step[0], room.y * step[1]];
  return room.exits.map((way) => {
    const { x: east, y: south, arrow } = direction(way);
    const end = endOf(room, way, map);
    const radius = Math.min(11, box[1] * 0.3);
    const reach = (axis) => (end === "room" ? step[axis] : box[axis] / 2 + radius * 1.5);
    const [toX, toY] = [x + east * reach(0), y + south * reach(1)];
    const passage = svg("path.passage", {
      d: `M${x} ${y}L${toX} ${toY}`,
      "data-end": end,
      "data-stairs": room.stairs.includes(way),
    });
    if (end === "room") return passage;
    const stub = svg(
      "g.stub",
      { "data-end": end, "data-command": openWays.includes(way) && nameOf(room, way) },
      svg("title", {}, `${end === "away" ? "Way out" : "Unexplored"}: ${nameOf(room, way)}`),
      svg("circle.reach", { cx: toX, cy: toY, r: radius * 2 }),
      svg("circle.disc", { cx: toX, cy: toY, r: radius }),
      iconAt(end === "away" ? arrow : "help", toX, toY, radius * 1.3),
    );
    return [passage, stub];
  });
}

function drawRoom(room, here, { step, box: [width, height], isNamed }, openWays) {
  const mark = MARKS[room.mark];
  const way = openWays.find((way) => !here.away.includes(way) && isBeyond(here, way, room));
  const attributes = {
    transform: `translate(${room.x * step[0]} ${room.y * step[1]})`,
    "data-here": room === here,
    "data-command": way && nameOf(here, way),
    "--ink": `var(--${mark?.tone ?? "place"})`,
  };
  return svg(
    "g.room",
    attributes,
    svg("title", {}, room.name),
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: Math.min(6, height / 4) }),
    isNamed ? drawName(room, mark, width, height) : drawSymbol(room === here, mark, height),
  );
}

function drawSymbol(isHere, mark, height) {
  const name = isHere ? "person" : mark?.icon;
  return name && iconAt(name, 0, 0, height * 0.66);
}

function drawName(room, mark, width, height) {
  const lines = wrapName(room.name, width);
  const [x, y] = [width / 2 - 3, -height / 2];
  return [
    lines.map((line, at) => svg("text", { y: (at - (lines.length - 1) / 2) * LINE_HEIGHT }, line)),
    mark && svg("g.mark", {}, svg("circle", { cx: x, cy: y, r: 9 }), iconAt(mark.icon, x, y, 12)),
  ];
}

function drawLegend(map) {
  const marks = Object.entries(MARKS).filter(([id]) => map.rooms.some(({ mark }) => mark === id));
  const keys = [
    { icon: "help", tone: "warning", name: "unexplored" },
    ...marks.map(([, it]) => it),
  ];
  return keys.map((key) => h("span", { "--ink": `var(--${key.tone})` }, icon(key.icon), key.name));
}
