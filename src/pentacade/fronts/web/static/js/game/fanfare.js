/** Marks a win or a loss: a banner for the music cues of those names, and confetti for a win. */

import { noise } from "../blocks/decor.js";
import { fill, flash, h, isStill, set } from "../dom.js";
import { lettering } from "../pixels.js";

const BANNERS = { won: "Victory!", lost: "Defeat" };
const SCRAPS = 48;

export class Fanfare {
  // The story says the same in words.
  banner = h("div.banner", { "aria-hidden": "true" });
  confetti = h("div.confetti", { "aria-hidden": "true" });
  #last = null;

  /** @param {import("../types.js").View} view */
  show({ music, status }) {
    const [last, now] = [this.#last, { music, outcome: status.outcome }];
    this.#last = now;
    if (music !== last?.music) {
      set(this.banner, { "data-result": music });
      fill(this.banner, Object.hasOwn(BANNERS, music) && h("p", {}, lettering(BANNERS[music])));
    }
    const isNewWin = (name) => last && now[name] === "won" && last[name] !== "won";
    if (isNewWin("music") || isNewWin("outcome")) this.throwConfetti();
  }

  throwConfetti() {
    if (isStill()) return;
    for (let scrap = 0; scrap < SCRAPS; scrap++) {
      const colour = `var(--stripe-${(scrap % 5) + 1})`;
      const chances = {
        "--x": noise(scrap, 1),
        "--delay": noise(scrap, 2),
        "--spin": noise(scrap, 3),
      };
      flash(this.confetti, h("i", { ...chances, "--colour": colour }));
    }
  }
}
