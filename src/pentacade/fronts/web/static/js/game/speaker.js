/** The button that turns a game's music on and off, and says what its mood is. */

import { fill, h, set, write } from "../dom.js";
import { icon } from "../icons.js";

export class Speaker {
  #icon = h("i");
  #mood = h("span");
  element = h("button.button.quiet.speaker", { hidden: true }, this.#icon, this.#mood);

  /** @param {import("../types.js").View} view */
  show({ sound }) {
    this.element.hidden = !sound;
    if (!sound) return;
    const isOn = sound.volume > 0;
    if (this.element.ariaPressed !== String(isOn)) fill(this.#icon, icon(isOn ? "sound" : "hush"));
    write(this.#mood, sound.mood);
    set(this.element, {
      "data-command": sound.switch,
      "aria-pressed": String(isOn),
      "aria-label": `Music: ${sound.mood}`,
      title: `Turn the music ${isOn ? "off" : "on"}`,
    });
  }
}
