/** The form for whatever is selected. */

import { fill, h } from "/static/js/dom.js";
import { rename } from "./asking.js";
import { Fields } from "./fields.js";
import { Shapes } from "./shapes.js";
import { button } from "./tools.js";

const FOCUSABLE = "input, textarea, select";

export class Inspector {
  #head = h("header");
  #body = h("fieldset.fields");
  #shown = {};
  element = h("section.inspector", { "aria-label": "Form" }, this.#head, this.#body);

  constructor(pack) {
    this.pack = pack;
    this.shapes = new Shapes(pack);
    this.fields = new Fields(pack, (path) => this.#draw(path));
    for (const event of ["pack", "draft", "select", "painted"])
      pack.on(event, () => this.#follow());
    pack.on("painted", () => this.#draw());
    pack.on("review", () => this.#mark());
    pack.on("reveal", ({ key }) => key.length && this.#draw(key));
    this.#body.addEventListener("focusout", () => pack.flush());
  }

  #follow() {
    const { pack } = this;
    if (!pack.selection.length) return;
    const draft = pack.entryDraft(pack.selection);
    const ids = Object.keys(pack.tables).map((table) => `${pack.ids(table)}`);
    const now = { draft, edition: draft.edition, ids: `${ids}` };
    const isStale = Object.keys(now).some((part) => now[part] !== this.#shown[part]);
    if (draft !== this.#shown.draft) this.element.scrollTop = 0;
    this.#shown = now;
    this.#body.disabled = !pack.isParsed;
    this.#drawHead();
    if (isStale) this.#draw();
  }

  #drawHead() {
    const { pack } = this;
    const [table, id] = pack.selection;
    const isOwn = pack.ids(table).includes(id) && !pack.about.is_lone;
    const title = id ? pack.nameOf(table, id) : table;
    const drawing = JSON.stringify([pack.selection, title, isOwn, pack.isParsed]);
    if (drawing === this.#head.drawing) return;
    this.#head.drawing = drawing;
    const remove = () => pack.attempt({ type: "delete", table, id });
    fill(this.#head, [
      h("div", {}, h("h2", {}, title), id && h("code.faint", {}, `${table}.${id}`)),
      isOwn && button("pen", "Rename", () => rename(pack, [table, id])),
      isOwn && button("bin", "Delete", remove),
      !pack.isParsed && h("p.problem", {}, "The forms wait until every file's text can be parsed."),
    ]);
  }

  /** The keyboard goes to the field at `path`, or else stays where it was. */
  #draw(path) {
    const { draft } = this.#shown;
    const key = this.pack.selection;
    const active = this.#body.contains(document.activeElement) ? document.activeElement : null;
    const [wasAt, caret] = [active?.closest("[data-path]")?.dataset.path, active?.selectionStart];
    if (draft.value === undefined && key.length > 1) {
      return fill(this.#body, h("p.faint", {}, "This is gone. Undo brings back what was deleted."));
    }
    if (path) this.fields.unfold(path);
    const put = (value, at) => {
      draft.put(value, `${at}`);
      this.pack.tell("typed");
    };
    fill(this.#body, this.fields.form(this.shapes.at(key), key, draft.value ?? {}, put));
    this.#mark();
    const field = this.#nearest(path ?? JSON.parse(wasAt ?? "[]"))?.querySelector(FOCUSABLE);
    field?.focus({ preventScroll: !path });
    if (!path && typeof caret === "number" && typeof field?.selectionStart === "number") {
      field.setSelectionRange(caret, caret);
    }
  }

  #mark() {
    for (const old of this.#body.querySelectorAll(".remark")) old.remove();
    const selected = `${this.pack.selection},`;
    for (const { key, cause, warning } of this.pack.review.notes) {
      if (!`${key},`.startsWith(selected)) continue;
      const remark = h("p.remark", { "data-mark": warning ? "warning" : "error" });
      remark.textContent = cause.replace(/^\S+: /, "");
      const field = this.#nearest(key, this.pack.selection.length);
      if (field) field.append(remark);
      else this.#body.prepend(remark);
    }
  }

  /** The field at a path, or else the closest that holds it. */
  #nearest(path, within = 0) {
    const fields = [...this.#body.querySelectorAll("[data-path]")];
    for (let length = path.length; length > within; length--) {
      const wanted = JSON.stringify(path.slice(0, length).map(String));
      const found = fields.find((field) => field.dataset.path === wanted);
      if (found) return found;
    }
    return null;
  }
}
