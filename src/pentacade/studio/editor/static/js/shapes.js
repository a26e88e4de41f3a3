/** Reading the pack's JSON Schema. */

import { isTable } from "./values.js";

export class Shapes {
  constructor(pack) {
    this.pack = pack;
    this.whole = pack.about.schema;
  }

  /** Of a table, or of one of its entries. */
  at([table, id]) {
    const schema = this.resolved(this.whole.properties[table] ?? {});
    return id === undefined ? schema : this.resolved(schema.additionalProperties || {});
  }

  hasEntries(table) {
    return Boolean(this.at([table]).additionalProperties);
  }

  resolved(schema) {
    if (!schema.$ref) return schema;
    const { $ref, ...own } = schema;
    return { ...this.whole.$defs[$ref.split("/").pop()], ...own };
  }

  /** What a lone string in this place stands for. */
  shortest(schema) {
    const it = this.resolved(schema);
    if (it["x-kind"] === "many") return this.shortest(it.anyOf[1]);
    const key = it["x-short-for"];
    return key ? this.shortest(this.resolved(it.anyOf[0]).properties[key]) : it;
  }

  /** The values that may be chosen, or undefined if any may be typed. */
  choices(schema) {
    const table = schema["x-refers"];
    if (table && table !== "flags") return this.pack.ids(table);
    const options = schema.anyOf?.every((each) => each.enum) ? schema.anyOf : [schema];
    return options[0].enum && options.flatMap((each) => each.enum);
  }

  /** The least that could be written here. */
  blank(schema) {
    const it = this.shortest(schema);
    const choices = this.choices(it);
    if (choices) return it.default ?? choices[0] ?? "";
    if (it.type === "boolean") return !it.default;
    if (it.type === "integer" || it.type === "number") return it.default ?? it.minimum ?? 0;
    if (it.type === "array") {
      const items = it.prefixItems ?? Array(it.minItems ?? 1).fill(it.items);
      return items.map((each) => this.blank(each));
    }
    if (it.type !== "object") return it.default ?? "";
    const required = it.required ?? [];
    return Object.fromEntries(required.map((key) => [key, this.blank(it.properties[key])]));
  }

  /** The schema, unless the value is not of its kind, and has to be shown for what it is. */
  fitting(schema, value) {
    const it = this.resolved(schema);
    const type = isTable(value) ? "object" : Array.isArray(value) ? "array" : typeof value;
    if (it["x-kind"] === "many" || (it["x-short-for"] && /object|string/.test(type))) return it;
    if (type === it.type?.replace("integer", "number")) return it;
    if (type === "string" && this.choices(it)) return it;
    return { type, items: {}, additionalProperties: {}, propertyNames: {} };
  }

  /** What one of a table's entries is called: the name of its schema, in words. */
  noun(table) {
    const title = this.at([table, ""]).title ?? "entry";
    return title.replace(/\B(?=[A-Z])/g, " ").toLowerCase();
  }
}
