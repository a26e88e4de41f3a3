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
  #base;
  #isChanged = false;
  #isSaving = false;
  #timer;
  #burst = {};

  constructor(pack, edit, read) {
    Object.assign(this, { pack, edit, read });
  }

  get isSaved() {
    return !this.#isChanged && !this.#isSaving;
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

  async save() {
    if (!this.#isChanged || this.isAsking) return;
    const [before, after, burst] = [this.#base, structuredClone(this.value), this.#burst.id];
    const saving = (this.#isSaving = Symbol());
    [this.#base, this.#isChanged] = [after, false];
    try {
      const { clash } = await this.pack.send({ ...this.edit, before, after }, burst);
      if (clash) await this.#settle(clash, before);
    } catch (error) {
      [this.#base, this.#isChanged] = [before, true];
      this.pack.complain(error.message);
    }
    if (this.#isSaving === saving) this.#isSaving = false;
    this.pack.tell("status");
    this.pack.tell("draft");
  }

  async #settle(clash, before) {
    if (this.isAsking) return;
    this.isAsking = true;
    const whose = await whoseToKeep(clash).finally(() => (this.isAsking = false));
    if (!whose) throw new Error(clash);
    const after = structuredClone(this.value);
    [this.#base, this.#isChanged] = [after, false];
    if (whose === "mine") await this.pack.send({ ...this.edit, before, after, insist: true });
  }
}
