/** A form made from a schema: its tables, lists and shorthands. `inputs.js` has the leaves. */

import { h } from "/static/js/dom.js";
import { input } from "./inputs.js";
import { Shapes } from "./shapes.js";
import { tool } from "./tools.js";
import { asId, isTable, spelling } from "./values.js";

const MOST_CHIPS = 24;

/** Somewhere in an entry. Putting a value there tells the draft. */
class Place {
  constructor(path, value, onPut) {
    Object.assign(this, { path, value, onPut });
  }

  put(value, at = this.path) {
    this.value = value;
    this.onPut(value, at);
  }

  /** Putting undefined in it removes it. */
  child(key) {
    return new Place([...this.path, key], this.value[key], (value, at) => {
      const copy = structuredClone(this.value);
      if (value !== undefined) copy[key] = value;
      else if (Array.isArray(copy)) copy.splice(key, 1);
      else delete copy[key];
      this.put(copy, at);
    });
  }
}

export class Fields {
  #unfolded = new Set();

  /** `redraw` is given the path of the field that should then have the keyboard. */
  constructor(pack, redraw) {
    Object.assign(this, { pack, redraw, shapes: new Shapes(pack) });
  }

  form(schema, key, value, put) {
    this.depth = key.length;
    return this.#control(schema, new Place(key, value, put));
  }

  unfold(path) {
    path.forEach((_, at) => this.#unfolded.add(`${path.slice(0, at + 1)}`));
  }

  #control(given, place) {
    // JSON has no inf or nan, so they come as null.
    if (place.value === null) return h("p.faint", {}, "This can be changed only in the text.");
    const schema = this.shapes.fitting(given, place.value);
    if (schema["x-kind"] === "many") return this.#many(schema, place);
    if (schema["x-short-for"]) return this.#shorthand(schema, place);
    if (schema.properties) return this.#table(schema, place);
    if (schema.type === "object") return this.#entries(schema, place);
    if (schema.type === "array") return this.#list(schema, place);
    return input(this, schema, place);
  }

  #table(schema, place) {
    const required = schema.required ?? [];
    const isImplied = (name) => name === "id" && !required.includes(name);
    const known = Object.keys(schema.properties).filter((name) => !isImplied(name));
    const spelt = new Map(known.map((name) => [spelling(place.value, name), name]));
    const has = (name) => spelling(place.value, name) in place.value;
    const rows = Object.keys(place.value).map((key) => {
      const name = spelt.get(key);
      const [own, isFixed] = [schema.properties[name] ?? {}, required.includes(name)];
      return this.#row(key, own, place.child(key), { isFixed, help: own.description });
    });
    const chips = known
      .filter((name) => !has(name))
      .map((name) => {
        const own = schema.properties[name];
        return this.#chip(name, place.child(name), own, own.description, required.includes(name));
      });
    return [rows, chips.length > 0 && h("div.chips", {}, chips)];
  }

  #entries(schema, place) {
    const [each, names] = [schema.additionalProperties, schema.propertyNames];
    const rows = Object.keys(place.value).map((key) =>
      this.#row(key, each, place.child(key), { folds: true }),
    );
    const free = this.shapes.choices(names)?.filter((key) => !(key in place.value));
    if (names.enum && free.length <= MOST_CHIPS) {
      return [
        rows,
        h(
          "div.chips",
          {},
          free.map((key) => this.#chip(key, place.child(key), each)),
        ),
      ];
    }
    const onchange = ({ target }) => {
      const key = names.pattern ? asId(target.value) : target.value.trim();
      if (key && !(key in place.value)) this.#add(place.child(key), each);
    };
    const attributes = { "aria-label": `Add to ${this.label(place)}`, onchange };
    const options = free && ["", ...free].map((id) => h("option", { value: id }, id || "Add…"));
    const adder = free
      ? h("select.adder", attributes, options)
      : h("input.adder", { ...attributes, placeholder: "Add one by its name…" });
    return [rows, adder];
  }

  #list(schema, place) {
    const isFixed = Boolean(schema.prefixItems) || (schema.minItems ?? 0) === schema.maxItems;
    const rows = place.value.map((_, at) =>
      this.#row("", schema.prefixItems?.[at] ?? schema.items ?? {}, place.child(at), { isFixed }),
    );
    const another = !isFixed && this.#chip("another", place.child(rows.length), schema.items);
    return [rows, another && h("div.chips", {}, another)];
  }

  /** One of a thing needs no brackets, and is given none. */
  #many(schema, place) {
    const isList = Array.isArray(place.value);
    const list = new Place(place.path, isList ? place.value : [place.value], (items, at) => {
      const isLone = !isList && items.length === 1;
      place.put(isLone ? items[0] : items.length ? items : undefined, at);
    });
    if (isList) return this.#list(schema.anyOf[0], list);
    const only = list.child(0);
    only.path = place.path;
    const control = this.#control(schema.anyOf[1], only);
    return [control, h("div.chips", {}, this.#chip("another", list.child(1), schema.anyOf[1]))];
  }

  #shorthand(schema, place) {
    if (isTable(place.value)) return this.#control(schema.anyOf[0], place);
    const more = tool("more", `More for ${this.label(place)}`, () => {
      place.put({ [schema["x-short-for"]]: place.value });
      this.redraw(place.path);
    });
    return h("div.short", {}, input(this, this.shapes.shortest(schema), place), more);
  }

  #row(name, schema, place, { isFixed, help, folds }) {
    const remove = tool("close", `Remove ${this.label(place)}`, () => {
      place.put(undefined, [...place.path, "removal"]);
      this.redraw();
    });
    const title = [h("span.name", {}, name), help && h("small", {}, help.replaceAll("`", ""))];
    const attributes = { "data-path": JSON.stringify(place.path.map(String)) };
    const isGroup = isTable(place.value) || Array.isArray(place.value);
    const kind = isGroup ? "group" : this.#isProse(schema, place) ? "prose" : "line";
    const body = () => h("div.body", {}, this.#control(schema, place));
    const content =
      folds && isGroup
        ? this.#fold(title, place, body)
        : [name && h("div.title", {}, title), body()];
    return h(`div.slot.${kind}`, attributes, content, !isFixed && remove);
  }

  #isProse(schema, { value }) {
    const isText = this.shapes.shortest(schema)["x-kind"] === "text";
    return isText || (typeof value === "string" && (value.length > 40 || value.includes("\n")));
  }

  #fold(title, place, body) {
    const name = `${place.path}`;
    const ontoggle = ({ target }) => this.#unfolded[target.open ? "add" : "delete"](name);
    const attributes = { open: this.#unfolded.has(name), ontoggle };
    return h("details", attributes, h("summary.title", {}, title), body());
  }

  #chip(name, place, schema, help, isRequired) {
    const label = `Add ${this.label(place)}`;
    const onclick = () => this.#add(place, schema);
    const attributes = { type: "button", title: help, "aria-label": label, onclick };
    return h(`button.chip${isRequired ? ".wanted" : ""}`, attributes, `+ ${name}`);
  }

  #add(place, schema) {
    place.put(this.shapes.blank(schema));
    this.redraw(place.path);
  }

  /** Its path within the entry, counting from 1. */
  label({ path }) {
    const steps = path.slice(this.depth).map((step) => (Number.isInteger(step) ? step + 1 : step));
    return steps.join(" ") || path.at(-1);
  }
}
