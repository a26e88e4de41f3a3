/** What TOML holds, as an author may have written it. */

const WRAP = /(.{1,96})(?: +|$)/gu;

export function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Keys may be in any letter case. */
export function spelling(table, name) {
  if (Object.hasOwn(table, name)) return name;
  return Object.keys(table).find((key) => key.toLowerCase() === name) ?? name;
}

export function dig(value, ...names) {
  return names.reduce((at, name) => (isTable(at) ? at[spelling(at, name)] : undefined), value);
}

/** Whatever the order of their keys. */
export function isSame(one, other) {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  const isAlike = Array.isArray(one) === Array.isArray(other);
  return isAlike && [...keys].every((key) => isSame(one[key], other[key]));
}

/** A file's prose is wrapped for a text editor, and a form's for its own width. */
export function unwrapped(text) {
  const paragraphs = text.trim().split(/\n\s*\n/);
  return paragraphs.map((each) => each.replace(/\s*\n\s*/g, " ")).join("\n\n");
}

export function wrapped(text) {
  const lines = text.trim().split("\n");
  return lines.map((line) => line.replace(WRAP, "$1\n").trimEnd()).join("\n");
}

export function asId(name) {
  const plain = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return (plain.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
