/** What `check` makes of the pack. Each problem leads to its place. */

import { fill, h, write } from "/static/js/dom.js";
import { counted } from "./values.js";

const HEADLINES = {
  searching: "Checking…",
  broken: "It doesn't load",
  yes: "It can be won",
  no: "It can't be won",
  undecided: "Undecided",
};

const REPEATED = /^(It can(?:'t)? be won|warning: undecided): /;

export function problems(pack) {
  const [verdict, tally, list] = [h("strong.verdict"), h("span.faint"), h("ul", { tabindex: 0 })];
  const reason = h("span.reason.faint");
  const heading = h("header", { role: "status" }, verdict, reason, tally);
  const element = h("section.problems", { "aria-label": "Problems" }, heading, list);

  function note(it) {
    const place = h("code", {}, it.file ? `${it.file}:${it.line}` : "");
    const kind = h("span.kind", {}, it.warning ? "warning" : "error");
    const onclick = () => {
      const [table, id] = it.key;
      const hasEntries = pack.about.schema.properties[table]?.additionalProperties;
      if (table in pack.tables) pack.select(hasEntries && id ? [table, id] : [table]);
      pack.tell("reveal", it);
    };
    return h(
      "li",
      { "data-mark": kind.textContent },
      h("button", { onclick }, kind, place, it.cause),
    );
  }

  pack.on("review", () => {
    const { state, notes, summary, errors = 0, warnings = 0 } = pack.review;
    const unlisted = errors + warnings - notes.length;
    element.dataset.state = state;
    write(verdict, HEADLINES[state]);
    write(tally, `${counted(errors, "error")}, ${counted(warnings, "warning")}`);
    const [why = "", ...claims] = summary;
    write(reason, (reason.title = why.replace(REPEATED, "")));
    fill(list, [
      notes.map(note),
      unlisted > 0 && h("li.faint", {}, `pentacade check lists the other ${unlisted}.`),
      claims.map((line) => h("li.faint", {}, line)),
    ]);
  });
  return element;
}
