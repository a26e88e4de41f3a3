/** A piece of the pack's art, or a backdrop that repeats across the stage. */

import { animate, h, set } from "../dom.js";
import { beatsOn } from "./beats.js";

export function create() {
  const element = h("div.picture", { role: "img" });
  let shown;
  return {
    element,
    update({ art: id, backdrop }, scene) {
      const art = scene.look.art[id];
      set(element, { hidden: !art, "data-backdrop": backdrop });
      if (!art) return;
      set(element, {
        "aria-label": art.alt,
        "--art": imageOf(art),
        "--across": art.width,
        "--down": art.height,
      });
      if (id !== shown) animate(element, backdrop ? "appear" : "arrive");
      else if (!backdrop && isHit(scene)) animate(element, "flinch");
      shown = id;
    },
  };
}

/** Art as a CSS image. */
export function imageOf(art) {
  return art && `url(${JSON.stringify(art.url)})`;
}

/** A picture on the stage shows whatever the stage's meters measure. */
function isHit({ slot, view, beats }) {
  const meters = slot === "stage" ? view.stage.flatMap((block) => block.meters ?? []) : [];
  return meters.some(({ id }) => beatsOn(id, beats).some(({ kind }) => kind === "hit"));
}
