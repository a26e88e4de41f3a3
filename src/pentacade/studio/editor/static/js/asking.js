/** The editor's dialogs. */

import { h } from "/static/js/dom.js";
import { dialog, field, form } from "/static/js/forms.js";
import { Shapes } from "./shapes.js";
import { asId, dig } from "./values.js";

/** Resolves with the new entry's key, or with undefined if none was made. */
export function create(pack, table, extras = {}) {
  return dialog(`New ${new Shapes(pack).noun(table)}`, (finish) =>
    form({
      fields: [field("Name", "name", { autocomplete: "off" })],
      label: "Create",
      submit: ({ name }) => pack.change({ type: "create", table, name, ...extras }).then(finish),
    }),
  );
}

export async function createAndSelect(pack, table, extras) {
  const key = await create(pack, table, extras);
  if (key) pack.select(key);
}

export async function rename(pack, [table, id]) {
  const name = dig(pack.tables, table, id, "name");
  const idField = field("Id", "to", { value: id, autocomplete: "off" }, "references follow it");
  const idInput = idField.querySelector("input");
  let offered = id;
  // The id follows the name until the author types one.
  const oninput = ({ target }) => {
    if (idInput.value === offered) idInput.value = offered = asId(target.value) || id;
  };
  const nameField = typeof name === "string" && field("Name", "name", { value: name, oninput });
  const key = await dialog(`Rename ${pack.nameOf(table, id)}`, (finish) =>
    form({
      fields: [nameField, idField],
      label: "Rename",
      submit: (values) => pack.change({ type: "rename", table, id, ...values }).then(finish),
    }),
  );
  if (key) pack.select(key);
}

/** Resolves with "mine", "theirs", or undefined. */
export function whoseToKeep(clash) {
  return dialog("Two changes to one thing", (finish) => [
    h("p", {}, clash),
    h("p.faint", {}, "If you keep yours, Undo can still bring the other back."),
    // The author may still be typing, so no key must land on a button.
    h("div.row", { tabindex: -1, autofocus: true }, [
      h("button.button.primary", { onclick: () => finish("mine") }, "Keep mine"),
      h("button.button", { onclick: () => finish("theirs") }, "Discard mine"),
    ]),
  ]);
}
