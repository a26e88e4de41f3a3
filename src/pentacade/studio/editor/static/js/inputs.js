/** The control for one text, number, switch or choice. */

import { fill, h } from "/static/js/dom.js";
import { create } from "./asking.js";
import { tool } from "./tools.js";
import { isTable, unwrapped, wrapped } from "./values.js";

const NEW = "+";
const FLAG_KEYS = ["flag", "not_flag", "set", "once", "hidden_until"];

/** @param {import("./fields.js").Fields} fields */
export function input(fields, schema, place) {
  const label = { "aria-label": fields.label(place) };
  const { value } = place;
  const choices = fields.shapes.choices(schema);
  if (choices) return choice(fields, schema["x-refers"], choices, place, label);
  if (typeof value === "boolean") {
    const onchange = ({ target }) => place.put(target.checked);
    return h("input", { ...label, type: "checkbox", checked: value, onchange });
  }
  if (typeof value === "number") {
    const oninput = ({ target }) => target.value && place.put(target.valueAsNumber);
    const range = { min: schema.minimum, step: schema.type === "integer" ? 1 : "any" };
    return h("input", { ...label, ...range, type: "number", value, oninput });
  }
  if (schema["x-kind"] === "text") {
    const oninput = ({ target }) => place.put(wrapped(target.value));
    return h("textarea", { ...label, oninput }, unwrapped(value));
  }
  const attributes = { ...label, oninput: ({ target }) => place.put(target.value) };
  if (value.includes("\n")) return h("textarea.verbatim", { ...attributes, wrap: "off" }, value);
  if (value.length > 40) return h("textarea", attributes, value);
  if (schema["x-refers"]) return flag(fields.pack, { ...attributes, value });
  const type = /^#[0-9a-f]{6}$/i.test(value) ? "color" : "text";
  return h("input", { ...attributes, type, value, autocomplete: "off" });
}

function choice({ pack, redraw }, table, choices, place, label) {
  const option = (id) => {
    const text = !choices.includes(id) ? `${id} (choose one)` : table ? pack.nameOf(table, id) : id;
    return h("option", { value: id, selected: id === place.value }, text);
  };
  async function onchange({ target }) {
    if (target.value !== NEW) return place.put(target.value);
    target.value = place.value;
    const key = await create(pack, table);
    if (!key) return;
    place.put(key[1]);
    redraw(place.path);
  }
  const mayAdd = table && !pack.about.is_lone;
  const options = [...new Set([...choices, place.value])].map(option);
  const select = h("select", { ...label, onchange }, [
    mayAdd && h("option", { value: NEW }, "New…"),
    options,
  ]);
  const open = () => choices.includes(place.value) && pack.select([table, place.value]);
  return h("div.short", {}, select, mayAdd && tool("right", `Go to ${label["aria-label"]}`, open));
}

/** A flag is in no table, so any may be typed. Those in use are offered. */
function flag(pack, attributes) {
  const onfocus = () => {
    const ids = pack.about.flagged.flatMap((table) => pack.ids(table));
    const flags = new Set([...ids, ...flagsIn(pack.tables)]);
    const list = document.getElementById("flags") ?? h("datalist", { id: "flags" });
    fill(
      list,
      [...flags].sort().map((value) => h("option", { value })),
    );
    document.body.append(list);
  };
  return h("input", { ...attributes, list: "flags", autocomplete: "off", onfocus });
}

function* flagsIn(value) {
  if (!isTable(value) && !Array.isArray(value)) return;
  for (const [key, each] of Object.entries(value)) {
    if (FLAG_KEYS.includes(key)) yield* [each].flat().filter((it) => typeof it === "string");
    else yield* flagsIn(each);
  }
}
