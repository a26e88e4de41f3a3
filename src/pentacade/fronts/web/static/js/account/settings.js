/** The account page's sections on preferences, one's data, and leaving. */

import { request } from "../api.js";
import { h } from "../dom.js";
import { confirmed, form, passwordField } from "../forms.js";
import { panel } from "../site.js";
import { chooseScheme, scheme } from "../theme.js";

/** @typedef {import("./account.js").Page} Page */

const SCHEMES = { system: "System", light: "Light", dark: "Dark" };

/** @param {Page} page */
export function preferences({ me, change }) {
  const problem = h("p.problem", { role: "alert" });
  function onchange({ target }) {
    const allowed = target.checked;
    const done = allowed ? "Others may watch you play." : "Nobody may watch you play.";
    change("POST", "/web/account/watchable", { allowed }, done).catch((error) => {
      target.checked = !allowed;
      problem.textContent = error.message;
    });
  }
  const watchable = h("input", {
    type: "checkbox",
    role: "switch",
    checked: me.watchable,
    onchange,
  });
  const choices = Object.entries(SCHEMES).map(([value, label]) => {
    const attributes = { type: "radio", name: "scheme", checked: value === scheme() };
    return h(
      "label",
      {},
      h("input", { ...attributes, onchange: () => chooseScheme(value) }),
      label,
    );
  });
  return panel(
    null,
    "Preferences",
    h("label.switch", {}, "Let others watch me play", watchable),
    problem,
    h(
      "div.switch",
      { role: "radiogroup", "aria-label": "Theme" },
      "Theme",
      h("div.segments", {}, choices),
    ),
  );
}

/** @param {Page} page */
export function yourData({ me }) {
  const onclick = () =>
    confirmed("Delete your account?", "All your saves and scores go with it, for good.", {
      fields: me.has_password ? [passwordField("Password", "password")] : [],
      label: "Delete my account",
      submit: (values) =>
        request("POST", "/web/account/delete", { password: "", ...values }).then(toTheLobby),
    });
  return panel(
    null,
    "Your data",
    h("p.faint", {}, "Take a copy of all that the arcade holds about you, or erase it."),
    h(
      "div.row",
      {},
      h("a.button", { href: "/web/account/export", download: true }, "Export"),
      h("button.button.wary", { onclick }, "Delete account"),
    ),
  );
}

/** @param {Page} page */
export function leaving({ me }) {
  const submit = () => request("POST", "/web/logout").then(toTheLobby);
  if (!me.guest) return form({ label: "Log out", style: "plain", submit });
  const warning = "A guest can't log in again, so your progress would be lost.";
  const onclick = () => confirmed("Log out?", warning, { label: "Log out anyway", submit });
  return h("div.row", {}, h("button.button", { onclick }, "Log out"));
}

function toTheLobby() {
  location.assign("/");
}
