/** The play pane: the real game's page, in a frame. */

import { request } from "/static/js/api.js";
import { h, write } from "/static/js/dom.js";
import { button } from "./tools.js";

export class Trial {
  #frame = h("iframe", { title: "The game" });
  #note = h("p.faint");
  #update = button(null, "Take in the edits", () => this.resume());
  #restart = button("undo", "Restart", () => this.start(this.#from));
  #from;
  /** Of the pack that the frame has, or undefined before the first game. */
  #digest;
  #isStarting = false;
  element = h("section.trial", { "aria-label": "Play" }, [
    h("header", {}, this.#note, this.#update, this.#restart),
    this.#frame,
  ]);

  constructor(pack) {
    this.pack = pack;
    pack.on("trial", ({ start }) => this.start(start));
    pack.on("review", () => this.#label());
    // Loading takes the keyboard, so it waits until the author turns to the game.
    this.#frame.onpointerenter = () => this.resume();
  }

  async start(from) {
    const { pack } = this;
    [this.#from, this.#isStarting] = [from, true];
    try {
      await pack.settled();
      const query = new URLSearchParams(from ? { start: from } : {});
      this.#digest = (await request("POST", `/edit/trial?${query}`)).digest;
      this.#load("?new=1");
    } catch (error) {
      write(this.#note, error.message);
    } finally {
      this.#isStarting = false;
    }
  }

  /** The game goes on from where it was, in the pack as it is now. */
  resume() {
    if (this.#isStarting || this.#digest === this.pack.review.digest) return;
    if (this.#digest === undefined) return this.start();
    this.#digest = this.pack.review.digest;
    this.#load("");
  }

  #load(query) {
    this.#frame.contentWindow.location.replace(`/play/${this.pack.about.game}${query}`);
    this.#label();
  }

  #label() {
    const { review, about } = this.pack;
    const from = this.#from ? this.pack.nameOf(about.subject, this.#from) : "the beginning";
    const isBroken = review.state === "broken";
    write(
      this.#note,
      isBroken ? "Edits are taken in once their errors are mended." : `From ${from}`,
    );
    this.#update.hidden = [undefined, review.digest].includes(this.#digest);
  }
}
