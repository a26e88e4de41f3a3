/** Who likes whom: a ring of portraits with lines between. Choosing one shows their ties alone. */

import { fill, h, set, svg } from "../dom.js";
import { drawTie, sampleOf } from "./ties-lines.js";

const STANCES = [
  [2, "close to"],
  [1, "likes"],
  [-1, "dislikes"],
  [-2, "can't stand"],
];
const [WIDTH, HEIGHT] = [400, 320];
const RADII = { x: 166, y: 124 };
const LIST = new Intl.ListFormat("en-GB");

export function create() {
  const element = h("div.ties");
  let shown;
  return {
    element,
    update(block, { look }) {
      if (shown === (shown = JSON.stringify(block))) return;
      fill(element, drawChart(block, look));
    },
  };
}

export function inWords(block) {
  return `${block.title}: ${sentences(block).join(" ")}`;
}

function drawChart(block, look) {
  const { title, figures } = block;
  const places = figures.map((_, at) => placeOf(at, figures.length));
  const ties = tiesIn(block).map((tie) => ({
    ...tie,
    element: drawTie(places[tie.from], places[tie.to], tie),
  }));
  const reading = h("p.reading", { role: "status" });
  const portraits = figures.map((figure, at) => {
    const onclick = () => choose(portraits[at].ariaPressed === "true" ? null : at);
    return drawFigure(figure, places[at], look, onclick);
  });

  function choose(chosen) {
    portraits.forEach((it, at) => (it.ariaPressed = String(at === chosen)));
    for (const { from, to, element } of ties) {
      set(element, { "data-aside": chosen !== null && chosen !== from && chosen !== to });
    }
    reading.textContent = chosen === null ? "Pick a face to see its ties." : about(block, chosen);
  }
  choose(null);

  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    drawGroups(figures, places),
    ties.map(({ element }) => element),
  );
  const key = [
    ...STANCES.map(([stance, words]) => h("li", {}, sampleOf(stance, true), words)),
    h("li", {}, sampleOf(0, false), "one way only"),
  ];
  const words = sentences(block).map((sentence) => h("li", {}, sentence));
  return [
    h("div.ring", { role: "group", "aria-label": title }, drawing, portraits),
    h(
      "div.gloss",
      {},
      h("h2.caption", {}, title),
      h("ul.key", { "aria-hidden": "true" }, key),
      reading,
    ),
    h("details", {}, h("summary", {}, "In words"), h("ul", {}, words)),
  ];
}

/** Clockwise, so that the last is at the bottom. */
function placeOf(at, count) {
  const angle = (2 * Math.PI * (at + 1)) / count;
  return { x: WIDTH / 2 - RADII.x * Math.sin(angle), y: HEIGHT / 2 + RADII.y * Math.cos(angle) };
}

/** Two who feel the same share a line. The strongest come last, and so lie on top. */
function tiesIn({ stances }) {
  const all = stances.flatMap((row, from) =>
    row.map((stance, to) => ({ from, to, stance, answer: stances[to][from] })),
  );
  return all
    .filter(({ from, to, stance, answer }) => stance && (stance !== answer || from < to))
    .sort((a, b) => Math.abs(a.stance) - Math.abs(b.stance));
}

function drawFigure({ name, art: id }, { x, y }, look, onclick) {
  const art = look.art[id];
  return h(
    "button.figure",
    { "--x": x / WIDTH, "--y": y / HEIGHT, "data-above": y < HEIGHT * 0.4, onclick },
    h("span.face", {}, art && h("img", { src: art.url, alt: "" })),
    h("bdi", {}, name),
  );
}

/** A band behind neighbours who are of one group. */
function drawGroups(figures, places) {
  return figures.map(({ group }, at) => {
    if (!group || group !== figures[at - 1]?.group) return null;
    const [from, to] = [places[at - 1], places[at]];
    return svg("path.band", { d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
  });
}

function sentences(block) {
  const known = block.figures.map((_, at) => at).filter((at) => isKnown(block, at));
  return known.length ? known.map((at) => opinions(block, at)) : ["Nobody yet."];
}

function isKnown({ stances }, at) {
  return stances[at].some((stance) => stance !== null);
}

function opinions({ figures, stances }, at) {
  const { name, group } = figures[at];
  const said = byStance(figures, stances[at], (words, names) => `${words} ${names}`);
  return `${name}${group && ` (${group})`}: ${said || "no strong feelings"}.`;
}

/** What someone thinks or, if that isn't known, what is thought of them. */
function about(block, at) {
  if (isKnown(block, at)) return opinions(block, at);
  const { figures, stances } = block;
  const { name } = figures[at];
  const held = stances.map((row) => row[at]);
  const said = byStance(figures, held, (words, names) => `${words} ${name}: ${names}`);
  return said ? `${said[0].toUpperCase()}${said.slice(1)}.` : `${name}: no ties are known.`;
}

function byStance(figures, stances, word) {
  return STANCES.flatMap(([stance, words]) => {
    const names = figures.filter((_, at) => stances[at] === stance).map(({ name }) => name);
    return names.length ? word(words, LIST.format(names)) : [];
  }).join("; ");
}
