/** Forms that show their own errors, and dialogs made of them. */

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** A labelled input, which is required unless its attributes say otherwise. */
export function field(label, name, attributes = {}, advice = "") {
  const plain = { required: true, autocapitalize: "none", spellcheck: "false" };
  const input = h("input", { name, ...plain, ...attributes });
  return h("label.field", {}, h("span", {}, label, advice && h("small", {}, ` ${advice}`)), input);
}

export function passwordField(label, name) {
  return field(label, name, { type: "password", autocomplete: "current-password" });
}

export function newPasswordField(label, name) {
  const attributes = { type: "password", autocomplete: "new-password", minlength: 8 };
  return field(label, name, attributes, "8 characters or more");
}

/**
 * What was typed stays when `submit` fails, and the error is shown beside it.
 *
 * @param {{fields?: Node[], label: string, style?: string,
 *   submit: (values: Object<string, string>) => Promise<unknown>}} plan
 */
export function form({ fields = [], label, style = "primary", submit }) {
  const problem = h("p.problem", { role: "alert" });
  const button = h(`button.button.${style}`, {}, label);
  const element = h("form.form", { onsubmit }, fields, problem, button);

  async function onsubmit(event) {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    problem.textContent = "";
    try {
      await submit(Object.fromEntries(new FormData(element)));
    } catch (error) {
      problem.textContent = error.message;
    } finally {
      element.ariaBusy = null;
    }
  }
  return element;
}

/**
 * Resolves with whatever `finish` is given, or with undefined if the dialog is dismissed.
 *
 * @param {(finish: (result?: unknown) => void) => Node[]} content
 */
export function dialog(title, content) {
  return new Promise((resolve) => {
    const element = h("dialog.dialog", { "aria-label": title, onclose: () => finish() });
    function finish(result) {
      element.close();
      element.remove();
      resolve(result);
    }
    const attributes = { type: "button", "aria-label": "Close", onclick: () => finish() };
    const close = h("button.button.quiet.square.close", attributes, icon("close"));
    element.append(h("div", {}, h("h2", {}, title), content(finish), close));
    document.body.append(element);
    element.showModal();
  });
}

/** Asks before doing what can't be undone. Resolves with whether it was done. */
export function confirmed(title, warning, { fields, label, submit }) {
  return dialog(title, (finish) => [
    h("p", {}, warning),
    form({ fields, label, style: "danger", submit: (v) => submit(v).then(() => finish(true)) }),
    // With nothing to type, Enter must not land on the dangerous button.
    h("button.button", { autofocus: !fields?.length, onclick: () => finish(false) }, "Keep it"),
  ]);
}

/** Text to be copied. Without HTTPS there is no clipboard, so the button selects it instead. */
export function copyable(text) {
  const code = h("code", {}, text);
  const button = h("button.button.small", { type: "button", onclick: copy }, "Copy");
  async function copy() {
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected";
    }
  }
  return h("div.copyable", {}, code, button);
}
