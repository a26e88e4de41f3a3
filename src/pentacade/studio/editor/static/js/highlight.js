/** Colours TOML a line at a time. */

import { h } from "/static/js/dom.js";

const TOKEN = new RegExp(
  [
    /(?<comment>#.*)/,
    /(?<header>^\s*\[\[?[\w."' -]+\]\]?(?=\s*(?:#|$)))/,
    /(?<long>"""|''')/,
    /(?<key>(?:[\w-]+|"[^"]*")(?:\.(?:[\w-]+|"[^"]*"))*(?=\s*=))/,
    /(?<string>"(?:[^"\\]|\\.)*"?|'[^']*'?)/,
    /(?<figure>\btrue\b|\bfalse\b|-?\b\d[\d._]*)/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

/** A line's pieces as [kind, text], and the triple quotes, if any, that are open after it. */
function pieces(line, open) {
  const found = [];
  for (let at = 0; at < line.length;) {
    if (open) {
      const close = line.indexOf(open, at);
      const end = close < 0 ? line.length : close + open.length;
      found.push(["string", line.slice(at, end)]);
      [at, open] = [end, close < 0 ? open : ""];
      continue;
    }
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(line);
    found.push(["plain", line.slice(at, token?.index)]);
    if (!token) break;
    const kind = Object.keys(token.groups).find((name) => token.groups[name]);
    found.push([kind === "long" ? "string" : kind, token[0]]);
    [at, open] = [TOKEN.lastIndex, kind === "long" ? token[0] : ""];
  }
  return [found, open];
}

/** The spans of each line from `first` up to `last`. */
export function highlighted(lines, first, last) {
  let open = "";
  for (const line of lines.slice(0, first)) {
    if (/"""|'''/.test(line)) [, open] = pieces(line, open);
  }
  return lines.slice(first, last).map((line) => {
    const [found, stillOpen] = pieces(line, open);
    open = stillOpen;
    return found.map(([kind, text]) => h(`span.is-${kind}`, {}, text));
  });
}
