/** The map's rooms and links. Only what has changed is drawn again. */

import { fill, h, set, svg } from "/static/js/dom.js";
import { icon } from "/static/js/icons.js";

export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const SIDES = { ...STEPS, up: [0.5, -1], down: [0.5, 1] };
const CELL = [184, 104];
const HALF_ROOM = [66, 27];
const MARKS = { start: "flag", boss: "skull", shop: "coin", items: "bag", things: "chat" };
/** A link longer than this many cells is faint, unless one of its rooms is selected. */
const LONG = 2.5;
const GOLDEN_ANGLE = 137.5;

export const pointOf = (cell) => cell.map((it, axis) => it * CELL[axis]);
export const cellOf = (point) => point.map((it, axis) => Math.round(it / CELL[axis]));

export function sideOf(point, direction) {
  return point.map((it, axis) => it + SIDES[direction][axis] * HALF_ROOM[axis]);
}

export function standAt(element, [x, y]) {
  element.style.translate = `${x}px ${y}px`;
}

export class MapDrawing {
  /** By id: the chart's room, with its `point`, `element` and `links`. */
  rooms = new Map();
  #links = new Map();
  #lines = svg("g");
  #zones = h("div.zones", { "aria-hidden": "true" });
  #floor = h("div");
  rope = svg("path.rope");
  element = h("div.world", {}, [
    svg("svg.links", { "aria-hidden": "true" }, this.#lines, this.rope),
    this.#floor,
    this.#zones,
  ]);

  draw(chart, nameOfZone) {
    const zones = [...new Set(chart.map((room) => room.zone))];
    const old = this.rooms;
    this.rooms = new Map(chart.map((room) => [room.id, { ...room, links: [] }]));
    for (const [id, { element }] of old) if (!this.rooms.has(id)) element.remove();
    for (const room of this.rooms.values()) {
      room.hue = 250 + zones.indexOf(room.zone) * GOLDEN_ANGLE;
      room.point = pointOf(room.at);
      this.#drawRoom(room, old.get(room.id));
    }
    this.#drawLinks();
    fill(this.#zones, zones.length > 1 && zones.map((zone) => this.#sign(zone, nameOfZone(zone))));
  }

  /** For a drag. The chart has the last word. */
  carry(room, point) {
    room.point = point;
    standAt(room.element, point);
    for (const link of room.links) this.#drawLink(link);
  }

  #drawRoom(room, old) {
    room.element =
      old?.element ?? this.#floor.appendChild(h("button.room", { "data-room": room.id }));
    room.drawing = JSON.stringify([room.name, room.marks, room.hue]);
    if (`${room.point}` !== `${old?.point}`) standAt(room.element, room.point);
    if (room.drawing === old?.drawing) return;
    set(room.element, { "--hue": room.hue, title: room.name, "aria-label": room.name });
    const marks = room.marks.map((mark) =>
      h(`span.is-${mark}`, { title: mark }, icon(MARKS[mark])),
    );
    fill(room.element, h("span.name", {}, room.name), h("span.marks", {}, marks));
  }

  /** Two exits that answer each other are one link. */
  #drawLinks() {
    const old = this.#links;
    this.#links = new Map();
    const answered = new Set();
    for (const from of this.rooms.values()) {
      for (const way of from.ways) {
        const to = this.rooms.get(way.to);
        if (!to || to === from || answered.has(way)) continue;
        const isAnswer = (it) =>
          it.to === from.id && !answered.has(it) && !it.direction === !way.direction;
        const back = to.ways.find(isAnswer);
        answered.add(way).add(back);
        const name = JSON.stringify([from.id, way.direction, to.id]);
        const link = { ...old.get(name), from, to, way, back };
        this.#links.set(name, link);
        for (const room of [from, to]) room.links.push(link);
        this.#drawLink(link);
      }
    }
    for (const [name, { element }] of old) if (!this.#links.has(name)) element.remove();
  }

  #drawLink(link) {
    const { from, to, way, back } = link;
    const out = way.direction ?? facing(from.point, to.point);
    const home = back?.direction ?? facing(to.point, from.point);
    const [start, end] = [sideOf(from.point, out), sideOf(to.point, home)];
    const reach = Math.min(90, Math.hypot(end[0] - start[0], end[1] - start[1]) / 2);
    const d = `M${start}C${beyond(start, out, reach)} ${beyond(end, home, reach)} ${end}`;
    const isLong = Math.hypot(from.at[0] - to.at[0], from.at[1] - to.at[1]) > LONG;
    const kinds = { gated: way.is_gated || back?.is_gated, named: !way.direction, long: isLong };
    const drawing = JSON.stringify([d, kinds, !back]);
    if (drawing === link.drawing) return;
    link.drawing = drawing;
    link.element ??= this.#lines.appendChild(
      svg("g.link", { "data-from": from.id, "data-to": to.id }),
    );
    for (const [kind, holds] of Object.entries(kinds)) link.element.classList.toggle(kind, !!holds);
    const head = !back && svg("path.head", { d: arrowhead(end, home) });
    fill(link.element, svg("path.grip", { d }), svg("path.line", { d }), head);
  }

  /** Over the zone's topmost room. */
  #sign(zone, name) {
    const rooms = [...this.rooms.values()].filter((room) => room.zone === zone);
    const top = rooms.reduce((one, other) => (other.at[1] < one.at[1] ? other : one));
    const sign = h("span", { "--hue": top.hue }, name);
    standAt(sign, top.point);
    return sign;
  }
}

function facing([x, y], [toX, toY]) {
  if (Math.abs(toX - x) / CELL[0] > Math.abs(toY - y) / CELL[1]) return toX > x ? "east" : "west";
  return toY > y ? "south" : "north";
}

function beyond(point, direction, distance) {
  return point.map((it, axis) => it + Math.trunc(SIDES[direction][axis]) * distance);
}

function arrowhead(tip, side) {
  const [x, y] = beyond(tip, side, 11);
  const [across, down] = x === tip[0] ? [6, 0] : [0, 6];
  return `M${tip}L${x + across},${y + down}L${x - across},${y - down}z`;
}
