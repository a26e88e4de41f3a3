/** An entry or a file as it is being edited. It saves itself, and outlasts a save that fails. */

import { newId } from "/static/js/api.js";
import { whoseToKeep } from "./asking.js";
import { isSame } from "./values.js";

const PAUSE_MS = 300;
const BURST_MS = 1500;

export class Draft {
  value;
  /** Goes up whenever `value` is replaced by what is on disk, which a pane must then redraw. */
  edition = 0;
  /** Why it is not saved. */
  trouble = "";
  /** What `value` was made from. Only a save that has gone through moves it on. */
  #base;
  #isChanged = false;
  #unanswered = 0;
  /** A refusal or a clash calls off the saves that are waiting behind it. */
  #setbacks = 0;
  #timer;
  #burst = {};

  constructor(pack, edit, read) {
    Object.assign(this, { pack, edit, read });
  }

  get isSaved() {
    return !this.#isChanged && !this.#unanswered;
  }

  catchUp() {
    if (!this.isSaved) return;
    const saved = this.read();
    this.#base = saved;
    if (isSame(saved, this.value)) return;
    this.value = structuredClone(saved);
    this.edition += 1;
  }

  /** Changes that come quickly and for the same `reason` are undone together. */
  put(value, reason) {
    const goesOn = reason === this.#burst.reason && Date.now() < this.#burst.until;
    if (!goesOn) this.save();
    this.#burst = { reason, id: goesOn ? this.#burst.id : newId(), until: Date.now() + BURST_MS };
    this.value = value;
    this.#isChanged = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    this.pack.tell("status");
  }

  save() {
    if (!this.#isChanged) return;
    const [after, burst, setbacks] = [structuredClone(this.value), this.#burst.id, this.#setbacks];
    clearTimeout(this.#timer);
    this.#isChanged = false;
    this.#unanswered += 1;
    this.pack.inTurn(async (post) => {
      if (setbacks === this.#setbacks) await this.#send(post, after, burst);
      this.#unanswered -= 1;
      this.pack.tell("draft");
    });
  }

  /** It goes back to what is on disk. */
  discard() {
    this.#setbacks += 1;
    [this.#isChanged, this.trouble] = [false, ""];
  }

  async #send(post, after, burst) {
    try {
      const { clash } = await post({ ...this.edit, before: this.#base, after }, burst);
      if (clash) await this.#settle(post, clash);
      else [this.#base, this.trouble] = [after, ""];
    } catch (error) {
      this.#setbacks += 1;
      [this.#isChanged, this.trouble] = [true, error.message];
    }
  }

  async #settle(post, clash) {
    const whose = await whoseToKeep(clash);
    if (!whose) throw new Error(clash);
    const after = structuredClone(this.value);
    this.discard();
    if (whose !== "mine") return;
    const answer = await post({ ...this.edit, before: this.#base, after, insist: true });
    if (answer.clash) throw new Error(answer.clash);
    this.#base = after;
  }
}
