/** A paragraph. */

import { fill, h, set } from "../dom.js";
import { drawSpan } from "./spans.js";

export function create() {
  const element = h("p.prose");
  return {
    element,
    update({ spans, tight }, scene) {
      const shown = spans.filter(([text]) => text);
      const form = formOf(shown);
      set(element, { "data-tight": tight, "data-form": form });
      const drawn = shown.map((span) => drawSpan(span, scene, form === "list"));
      fill(element, form === "figures" ? inPairs(drawn) : drawn);
    },
  };
}

export function inWords({ spans }) {
  return spans.map(([text]) => text).join("");
}

/** What its tones say that a paragraph is. */
function formOf(spans) {
  if (!spans.length) return "gap";
  const [text, tone] = spans[0];
  if (tone === "title" && spans.length === 1) return "heading";
  if (tone === "title" && text.endsWith(": ")) return "list";
  if (spans.some(([text]) => /^[,;.]/.test(text))) return "sentence";
  const isLabel = ([text, tone]) => tone === "faint" && text.endsWith("\u00a0");
  return spans.every((span, index) => index % 2 || isLabel(span)) ? "figures" : "text";
}

function inPairs(drawn) {
  return drawn.flatMap((label, at) => (at % 2 ? [] : h("span.figure", {}, label, drawn[at + 1])));
}
