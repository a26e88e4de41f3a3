/** A world map: sites on their lands, joined by paths. An open site can be tapped to go there. */

import { fill, h, onResize, set, svg } from "../dom.js";
import { iconAt } from "../icons.js";
import { drawLand } from "./world-map-land.js";

const STATES = {
  locked: { words: "locked" },
  open: { words: "open" },
  done: { words: "won", icon: "tick" },
  perfect: { words: "won with its bonus", icon: "star" },
};
const NAMES_FROM = [110, 50];
const INSET = 10;

export function create() {
  const [land, places, marker] = [svg("g.land"), svg("g"), svg("rect.chosen")];
  const sheet = svg("svg", { role: "img" }, land, places, marker);
  const element = h("div.world-map", {}, sheet);
  let world, scene, landscape;

  function draw() {
    const size = [element.clientWidth, element.clientHeight];
    if (!size[0] || !world.sites.length) return;
    const counts = ["x", "y"].map((axis) => Math.max(...world.sites.map((it) => it[axis])) + 1);
    const step = size.map((length, axis) => (length - 2 * INSET) / counts[axis]);
    const isNamed = step.every((length, axis) => length >= NAMES_FROM[axis]);
    const radius = Math.round(Math.min(17, Math.min(...step) * (isNamed ? 0.27 : 0.36)));
    const sites = world.sites.map((site) => ({
      ...site,
      x: Math.round(INSET + (site.x + 0.5) * step[0]),
      y: Math.round(INSET + (site.y + 0.5) * step[1] - (isNamed ? 7 : 0)),
    }));
    if (landscape !== (landscape = `${size} ${sites.map(({ id }) => id)}`)) {
      fill(land, drawLand(sites, size, step, scene.look.tiles));
    }
    fill(
      places,
      sites.map((site) => drawPaths(site, sites)),
      sites.map((site) => drawSite(site, radius, isNamed, scene)),
    );
    const chosen = sites.find(({ id }) => id === world.chosen);
    set(marker, { ...square(radius + 5), "--x": `${chosen?.x}px`, "--y": `${chosen?.y}px` });
  }

  onResize(element, draw);
  return {
    element,
    update(block, newScene) {
      [world, scene] = [block, newScene];
      const known = world.sites.filter(({ state }) => state !== "locked");
      set(sheet, { "aria-label": `World map: ${known.map(describe).join("; ")}.` });
      draw();
    },
  };
}

function describe({ label, name, state }) {
  return `${label}, ${name}, ${STATES[state].words}`;
}

function square(radius) {
  return { x: -radius, y: -radius, width: radius * 2, height: radius * 2 };
}

/** Along, and then up or down. */
function drawPaths(site, sites) {
  const earlier = sites.filter(({ id }) => site.after.includes(id));
  const d = earlier.map(({ x, y }) => `M${x} ${y}H${site.x}V${site.y}`).join("");
  return d ? svg("path.road", { d, "data-state": site.state }) : null;
}

function drawSite(site, radius, isNamed, { actions }) {
  const { icon } = STATES[site.state];
  const attributes = {
    transform: `translate(${site.x} ${site.y})`,
    "data-state": site.state,
    "data-command": actions.find(({ label }) => label === site.name)?.command,
  };
  const badge = svg("circle", { cx: radius, cy: -radius, r: 8 });
  return svg(
    "g.site-marker",
    attributes,
    svg("title", {}, describe(site)),
    svg("circle.reach", { r: radius * 1.7 }),
    svg("rect", square(site.state === "locked" ? radius - 2 : radius)),
    svg("text.number", { "font-size": radius * 1.1 }, site.label),
    icon && svg("g.prize", {}, badge, iconAt(icon, radius, -radius, 11)),
    isNamed && site.state !== "locked" && svg("text.site-name", { y: radius + 14 }, site.name),
  );
}
