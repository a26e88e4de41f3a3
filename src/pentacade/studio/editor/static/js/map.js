/** The map, on which rooms are made, moved, linked and deleted. */

import { h } from "/static/js/dom.js";
import { icon } from "/static/js/icons.js";
import { createAndSelect, rename } from "./asking.js";
import { Camera } from "./camera.js";
import { MapDrawing, STEPS, cellOf, sideOf, standAt } from "./map-drawing.js";
import { button, tool } from "./tools.js";

const ARROWS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };
const SLACK_PX = 4;
const SMALL_WORLD = 16;
const ADVICE = "Click a + for a room that way, or drag it to a room to link them. Shift: one way.";

export class RoomMap {
  #drawing = new MapDrawing();
  #ports = h("div.ports", {}, Object.keys(STEPS).map(port));
  #frame = h("div.frame", {}, this.#drawing.element);
  #camera = new Camera(this.#frame, this.#drawing.element);
  #unlink = button("close", "Unlink", () => this.#cut());
  #lit = [];
  #link = null;
  #wasDragged = false;
  #isPlaced = false;

  constructor(pack) {
    this.pack = pack;
    this.#drawing.element.append(this.#ports);
    this.element = h("section.board.map", { "aria-label": "Map" }, this.#frame, [
      h("div.toolbar", {}, [
        button("plus", "New room", () => this.#make(cellOf(this.#camera.pointAt()))),
        this.#unlink,
        h("span.gap"),
        tool("minus", "Zoom out", () => this.#camera.zoomBy(1 / 1.5)),
        tool("plus", "Zoom in", () => this.#camera.zoomBy(1.5)),
        tool("fit", "Show every room", () => this.#fit()),
      ]),
      h("p.advice", {}, ADVICE),
    ]);
    pack.on("pack", () => this.#draw());
    pack.on("review", () => this.#mark());
    pack.on("search", (found) => this.#dim(found));
    pack.on("select", () => this.#follow());
    this.#frame.onpointerdown = (event) => this.#onPress(event);
    this.#frame.onclick = (event) => this.#onClick(event);
    this.#frame.ondblclick = (event) => this.#onDoubleClick(event);
    this.#frame.onkeydown = (event) => this.#onKey(event);
  }

  get #selected() {
    return this.#drawing.rooms.get(this.pack.subject);
  }

  #draw() {
    const { pack } = this;
    const zones = pack.about.zones;
    this.#drawing.draw(pack.chart, (zone) => pack.nameOf(zones, zone));
    this.#light();
  }

  #follow() {
    this.#link = null;
    this.#light();
    if (!this.#isPlaced && this.#drawing.rooms.size <= SMALL_WORLD) this.#fit();
    else if (!this.#isPlaced && this.#selected) this.#camera.centre(this.#selected.point, 0.8);
    else if (this.#selected) this.#camera.show(this.#selected.point);
    this.#isPlaced = true;
  }

  #fit() {
    this.#camera.fit([...this.#drawing.rooms.values()].map((room) => room.point));
  }

  #light() {
    const room = this.#selected;
    if (!this.#link?.isConnected) this.#link = null;
    for (const element of this.#lit) element.classList.remove("lit", "chosen");
    this.#lit = [
      ...(room ? [room, ...room.links].map((it) => it.element) : []),
      this.#link ?? [],
    ].flat();
    for (const element of this.#lit)
      element.classList.add(element === this.#link ? "chosen" : "lit");
    this.#unlink.hidden = !this.#link;
    this.#ports.hidden = !room;
    if (!room) return;
    standAt(this.#ports, room.point);
    for (const each of this.#ports.children) {
      each.hidden = room.ways.some((way) => way.direction === each.dataset.port);
    }
  }

  #mark() {
    const notes = this.pack.review.notes.filter(({ key }) => key[0] === "rooms").toReversed();
    const marks = new Map(notes.map(({ key, warning }) => [key[1], warning ? "warning" : "error"]));
    for (const { id, element } of this.#drawing.rooms.values()) {
      if (marks.has(id)) element.dataset.mark = marks.get(id);
      else delete element.dataset.mark;
    }
  }

  #dim(found) {
    const ids = new Set(found?.filter(([table]) => table === "rooms").map(([, id]) => id));
    for (const { id, element } of this.#drawing.rooms.values()) {
      element.classList.toggle("dim", Boolean(found) && !ids.has(id));
      element.classList.toggle("found", ids.has(id));
    }
  }

  #roomAt(element) {
    return this.#drawing.rooms.get(element?.closest("[data-room]")?.dataset.room);
  }

  #onPress(press) {
    if (press.button) return;
    const [room, direction] = [this.#roomAt(press.target), press.target.dataset.port];
    const drag = direction
      ? this.#linking(direction)
      : room
        ? this.#moving(room, press)
        : this.#panning(press);
    const done = new AbortController();
    const listen = (name, listener) => addEventListener(name, listener, { signal: done.signal });
    this.#wasDragged = false;
    listen("pointermove", (event) => {
      const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if ((this.#wasDragged ||= distance > SLACK_PX)) drag.move(event);
    });
    for (const name of ["pointerup", "pointercancel"]) {
      listen(name, (event) => {
        done.abort();
        if (this.#wasDragged) drag.drop?.(event);
      });
    }
  }

  #panning(last) {
    const move = (event) => {
      this.#camera.panBy(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    };
    return { move };
  }

  #moving({ id, point }, press) {
    const grip = this.#camera.pointAt(press).map((it, axis) => it - point[axis]);
    const held = (event) => this.#camera.pointAt(event).map((it, axis) => it - grip[axis]);
    const move = (event) => {
      const room = this.#drawing.rooms.get(id);
      if (room) this.#drawing.carry(room, held(event));
      if (room && room === this.#selected) standAt(this.#ports, room.point);
    };
    return { move, drop: (event) => this.#move(id, cellOf(held(event))) };
  }

  #linking(direction) {
    const { id, point } = this.#selected;
    const { rope } = this.#drawing;
    const move = (event) =>
      rope.setAttribute("d", `M${sideOf(point, direction)}L${this.#camera.pointAt(event)}`);
    const drop = (event) => {
      rope.removeAttribute("d");
      const under = document.elementFromPoint(event.clientX, event.clientY);
      const to = this.#roomAt(under)?.id;
      if (to && to !== id) {
        this.pack.attempt({ type: "link", room: id, direction, to, both_ways: !event.shiftKey });
      } else if (!to && under === this.#frame) {
        this.#make(cellOf(this.#camera.pointAt(event)), direction);
      }
    };
    return { move, drop };
  }

  #onClick({ target, detail }) {
    if (this.#wasDragged && detail) return;
    const [room, direction] = [this.#roomAt(target), target.dataset.port];
    if (room) return this.pack.select(["rooms", room.id]);
    if (direction) return this.#make(step(this.#selected.at, direction), direction);
    this.#link = target.closest(".link");
    this.#light();
    if (this.#link) this.#unlink.focus();
  }

  #onDoubleClick(event) {
    const room = this.#roomAt(event.target);
    if (room) rename(this.pack, ["rooms", room.id]);
    else if (event.target === this.#frame) this.#make(cellOf(this.#camera.pointAt(event)));
  }

  #onKey(event) {
    const room = this.#roomAt(event.target);
    if (!room) return;
    if (event.key in ARROWS) this.#move(room.id, step(room.at, ARROWS[event.key]));
    else if (event.key === "F2") rename(this.pack, ["rooms", room.id]);
    else if (event.key === "Delete")
      this.pack.attempt({ type: "delete", table: "rooms", id: room.id });
    else return;
    event.preventDefault();
  }

  #make(cell, direction) {
    let at = cell;
    while (this.#isTaken(at)) at = step(at, direction ?? "south");
    createAndSelect(this.pack, "rooms", { at, direction, beside: this.#selected?.id });
  }

  async #move(room, at) {
    if (!this.#isTaken(at)) await this.pack.attempt({ type: "move", room, at });
    this.#draw();
  }

  #cut() {
    const { from, to } = this.#link.dataset;
    this.pack.attempt({ type: "unlink", room: from, to });
  }

  #isTaken(cell) {
    return this.pack.chart.some((room) => `${room.at}` === `${cell}`);
  }
}

function port(direction) {
  const label = `New room to the ${direction}`;
  return h(
    "button.port",
    { "data-port": direction, "aria-label": label, title: label },
    icon("plus"),
  );
}

function step(cell, direction) {
  return cell.map((it, axis) => it + STEPS[direction][axis]);
}
