/** Four arrows, for a view in which the player can walk. */

import { DIRECTIONS, step } from "../directions.js";
import { h, set } from "../dom.js";
import { icon } from "../icons.js";

export class Pad {
  #buttons = DIRECTIONS.map(({ arrow }) =>
    h("button.button", { "data-arrow": arrow }, icon(arrow)),
  );
  element = h("div.pad", { role: "group", "aria-label": "Move", hidden: true }, this.#buttons);

  /** Returns the commands that it has buttons for. */
  show(scene) {
    const steps = DIRECTIONS.map((way) => step(way, scene));
    // Where the arrows have featured buttons of their own, they choose rather than walk.
    const isFeatured = ({ command }) =>
      scene.actions.some((it) => it.featured && it.command === command);
    const isShown =
      steps.some((it) => it.command) && !steps.some((it) => it.isKey && isFeatured(it));
    set(this.element, { hidden: !isShown, "data-repeats": steps.some(({ isKey }) => isKey) });
    steps.forEach(({ command, isOpen }, index) => {
      const label = command ?? DIRECTIONS[index].name;
      set(this.#buttons[index], {
        "aria-label": label,
        "aria-disabled": !command && "true",
        "data-command": command,
        "data-open": isOpen,
        title: label,
      });
    });
    return isShown ? steps.map(({ command }) => command) : [];
  }
}
