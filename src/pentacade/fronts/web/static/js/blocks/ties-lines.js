/** A chart's lines. Each stance has a shape of its own: thick, thin, dashed or jagged. */

import { svg } from "../dom.js";

/** How far short of a portrait's centre a line stops. */
const CLEARANCE = 23;
const LANE = 3.5;
const TOOTH = { length: 5, height: 2.5 };
const HEAD = { length: 8, width: 4 };
const SAMPLE_LENGTH = 34;

/** A line with an arrow is felt one way only. If there is an `answer`, each keeps to its side. */
export function drawTie(from, to, { stance, answer }) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const isMutual = stance === answer;
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  const lane = answer && !isMutual ? LANE : 0;
  const aim = `translate(${from.x} ${from.y}) rotate(${angle})`;
  const transform = `${aim} translate(${CLEARANCE} ${lane})`;
  const length = Math.max(HEAD.length, Math.hypot(across, down) - 2 * CLEARANCE);
  return svg("g", { transform }, drawLine(stance, length, isMutual));
}

/** For the chart's key. */
export function sampleOf(stance, isMutual) {
  const viewBox = `-2 -6 ${SAMPLE_LENGTH + 4} 12`;
  return svg("svg", { viewBox }, drawLine(stance, SAMPLE_LENGTH, isMutual));
}

/** From the origin, to the right. */
function drawLine(stance, length, isMutual) {
  const end = isMutual ? length : length - HEAD.length;
  const head = `M${length} 0L${end} ${HEAD.width}V${-HEAD.width}z`;
  return svg(
    "g.tie",
    { "data-stance": stance },
    svg("path.line", { d: `M0 0${stance === -2 ? teeth(end) : ""}L${end} 0` }),
    !isMutual && svg("path.head", { d: head }),
  );
}

function teeth(length) {
  const tooth = (_, at) => `L${(at + 0.5) * TOOTH.length} ${TOOTH.height * (at % 2 ? 1 : -1)}`;
  return Array.from({ length: Math.floor(length / TOOTH.length) }, tooth).join("");
}
