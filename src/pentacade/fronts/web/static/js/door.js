/** The ways in: as a guest, by signing up or by logging in. Each gives `me`, if it worked. */

import { request } from "./api.js";
import { h } from "./dom.js";
import { dialog, field, form, newPasswordField, passwordField } from "./forms.js";
import { recall, remember } from "./storage.js";

/** @typedef {import("./types.js").Arcade} Arcade */

/** The code from an invite link, which outlasts the address that it came in. */
export function invite() {
  const code = new URLSearchParams(location.search).get("invite");
  if (code) remember("invite", code);
  return code || recall("invite") || "";
}

/**
 * Gets a visitor in with as few questions as the host allows.
 *
 * @param {Arcade} arcade
 */
export async function enter(arcade) {
  if (arcade.me) return arcade.me;
  if (arcade.signup === "closed") return logIn(arcade);
  if (arcade.signup === "invite" && !invite()) return askForInvite(arcade);
  try {
    return await request("POST", "/web/guest", { invite: invite() });
  } catch (error) {
    if (arcade.signup === "invite") return askForInvite(arcade, error.message);
    return logIn(arcade, error.message);
  }
}

/** @param {Arcade} arcade */
export function logIn(arcade, problem = "") {
  const isClosed = arcade.signup === "closed";
  return dialog("Log in", (finish) => [
    problem && h("p.problem", {}, problem),
    isClosed && h("p", {}, "This arcade is for its members. Ask the host for an account."),
    arcade.me?.guest && h("p", {}, "The games that you played as a guest come with you."),
    form({
      fields: [nameField(), passwordField("Password", "password")],
      label: "Log in",
      submit: (values) => request("POST", "/web/login", values).then(finish),
    }),
    !isClosed && otherWay("New here?", "Sign up", () => finish(signUp(arcade))),
  ]);
}

/** @param {Arcade} arcade */
export function signUp(arcade) {
  const needsInvite = arcade.signup === "invite" && !arcade.me;
  return dialog(arcade.me ? "Keep your progress" : "Sign up", (finish) => [
    h("p", {}, "With a name and a password, your games are there on any device. No email needed."),
    form({
      fields: [nameField(), newPasswordField("Password", "password"), needsInvite && inviteField()],
      label: "Sign up",
      submit: (values) =>
        request("POST", "/web/signup", { invite: invite(), ...values }).then(finish),
    }),
    otherWay("Been here before?", "Log in", () => finish(logIn(arcade))),
  ]);
}

function askForInvite(arcade, problem = "") {
  return dialog("Got an invite?", (finish) => [
    problem ? h("p.problem", {}, problem) : h("p", {}, "Enter the code that the host gave you."),
    form({
      fields: [inviteField()],
      label: "Come in",
      submit: (values) => request("POST", "/web/guest", values).then(finish),
    }),
    otherWay("Been here before?", "Log in", () => finish(logIn(arcade))),
  ]);
}

function nameField() {
  return field("Name", "name", { autocomplete: "username" });
}

function inviteField() {
  return field("Invite code", "invite", { value: invite(), autocomplete: "off" });
}

function otherWay(question, label, onclick) {
  return h("p.other-way", {}, `${question} `, h("button.link", { onclick }, label));
}
