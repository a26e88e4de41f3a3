/** A board of squares. Its pieces glide from view to view, and it is played by tap or swipe. */

import { DIRECTIONS, step } from "../directions.js";
import { animate, fill, flash, h, set, svg } from "../dom.js";
import { beatsOn, showNumbers } from "./beats.js";
import { decorPath, noise } from "./decor.js";
import { imageOf } from "./picture.js";

const UNKNOWN = { ink: "#ffffff", ground: null, glyph: "", decor: "", art: null };

export function create() {
  const [squares, pieces, targets] = [
    h("div.squares"),
    h("div"),
    h("div", { "data-repeats": true }),
  ];
  const board = h("div.board", { role: "img", "data-swipes": true }, squares, pieces, targets);
  const element = h("div.tile-grid", {}, board);
  /** The pieces on the board, by id. */
  let standing = new Map();
  let [title, ground] = [];

  function showPieces(tiles, scene) {
    const before = standing;
    standing = new Map();
    for (const tile of tiles.filter(({ look }) => look)) {
      const id = tile.id || `${tile.x},${tile.y}`;
      const piece = before.get(id)?.piece ?? pieces.appendChild(createPiece());
      drawPiece(piece, tile, scene.look);
      standing.set(id, { piece, tile });
    }
    for (const [id, { piece, tile }] of new Map([...before, ...standing])) {
      const beats = beatsOn(id, scene.beats);
      showNumbers(pieces, beats, placed(tile));
      if (!standing.has(id)) flash(pieces, leaving(piece));
      else if (beats.length)
        animate(piece.firstChild, beats[0].kind === "hit" ? "flinch" : "swell");
    }
  }

  return {
    element,
    update({ rows, focus: [x, y] }, scene) {
      const tiles = rows.flatMap((row, y) => row.map((tile, x) => ({ ...tile, x, y })));
      const [columns, height] = [rows[0]?.length ?? 1, rows.length];
      set(element, { "--columns": columns, "--rows": height });
      set(board, { "aria-label": `The board: ${columns} squares by ${height}` });
      if (title !== (title = scene.view.title)) {
        // Another board may use the same ids, and its pieces must not glide in from this one.
        standing.clear();
        fill(pieces);
        animate(board, "appear");
      }
      const bare = tiles.map((it) => [it.ground, it.alert, !it.look && [it.badge, it.note]]);
      if (ground !== (ground = JSON.stringify([columns, bare]))) {
        fill(
          squares,
          tiles.map((tile) => drawSquare(tile, scene.look)),
        );
      }
      showPieces(tiles, scene);
      standing.forEach(({ piece, tile }) =>
        set(piece, { "data-focus": tile.x === x && tile.y === y }),
      );
      fill(targets, drawTargets(rows, x, y, scene));
      element.scrollTo({
        left:
          board.offsetLeft + ((x + 0.5) / columns) * board.offsetWidth - element.clientWidth / 2,
        top: board.offsetTop + ((y + 0.5) / height) * board.offsetHeight - element.clientHeight / 2,
      });
    },
  };
}

function placed({ x, y }) {
  return { "--x": x, "--y": y };
}

function drawSquare(tile, look) {
  const kind = look.tiles[tile.ground] ?? UNKNOWN;
  const art = look.art[kind.art];
  const attributes = {
    "--ground": kind.ground,
    "--ink": kind.ink,
    "--art": imageOf(art),
    "data-patterned": Boolean(kind.glyph),
    "data-chequer": !kind.glyph && (tile.x + tile.y) % 2 === 1,
    "data-alert": tile.alert,
  };
  return h(
    "div.square",
    attributes,
    !art && drawDecor(tile, kind),
    !tile.look && drawFigures(tile),
  );
}

/** A ground with a glyph is covered in it. Any other has a little of its decor, here and there. */
function drawDecor({ x, y }, { glyph, decor }) {
  const spot = (salt) => 2 + Math.floor(noise(x, y, salt) * 15);
  let d = decor && noise(x, y) < 0.4 && decorPath(decor.at(0), spot(1), spot(2), 1);
  if (glyph) {
    const spots = [2, 9, 16].flatMap((left, at) => [2 + at * 2, 14 - at].map((top) => [left, top]));
    d = spots.map(([left, top]) => decorPath(glyph[0], left, top, 1)).join("");
  }
  return d ? svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d })) : null;
}

function createPiece() {
  return h("div.piece", {}, h("div.sprite"), h("div"));
}

function drawPiece(piece, tile, look) {
  const kind = look.tiles[tile.look] ?? UNKNOWN;
  const art = look.art[kind.art];
  const [sprite, figures] = piece.children;
  set(piece, {
    ...placed(tile),
    "--ink": kind.ink,
    "--ground": kind.ground ?? "#000000",
    "--art": imageOf(art) ?? "none",
    "data-lettered": !art,
    title: tile.label || null,
  });
  sprite.textContent = art ? "" : kind.glyph || tile.label;
  fill(figures, drawFigures({ ...tile, badge: tile.badge || (art && tile.label) }));
}

function drawFigures({ badge, note }) {
  return [badge ? h("span.badge", {}, badge) : null, note ? h("span.note", {}, note) : null];
}

function leaving(piece) {
  piece.classList.add("leaving");
  return piece;
}

function drawTargets(rows, x, y, scene) {
  return DIRECTIONS.map((way) => {
    const { command, isOpen } = step(way, scene);
    const at = { x: x + way.x, y: y + way.y };
    const tile = rows[at.y]?.[at.x];
    if (!(tile && command && scene.isPlayable)) return null;
    const attributes = { "data-command": command, "data-open": isOpen, title: tile.label || null };
    // An arrowhead must not cover a figure.
    const isPointed = isOpen && !{ up: tile.badge, down: tile.note }[way.arrow];
    const arrow = { "data-arrow": way.arrow, "data-pointed": isPointed };
    return h("div.target", { ...placed(at), ...attributes, ...arrow });
  });
}
