/** The account page's sections on who you are: name, password, SSH keys, token and Discord. */

import { request } from "../api.js";
import { h } from "../dom.js";
import { logIn } from "../door.js";
import { copyable, dialog, field, form, newPasswordField, passwordField } from "../forms.js";
import { panel } from "../site.js";

/** @typedef {import("./account.js").Page} Page */

/** @param {Page} page */
export function register({ arcade, change }) {
  const onclick = async () => (await logIn(arcade)) && location.reload();
  return panel(
    null,
    "Keep your progress",
    h("p.faint", {}, "A guest is known only to this browser, and is forgotten if left idle."),
    form({
      fields: [
        field("Name", "name", { autocomplete: "username" }),
        newPasswordField("Password", "password"),
      ],
      label: "Sign up",
      submit: (values) =>
        change("POST", "/web/signup", { invite: "", ...values }, "Your progress is kept."),
    }),
    h("p.other-way", {}, "Been here before? ", h("button.link", { onclick }, "Log in")),
  );
}

/** @param {Page} page */
export function rename({ me, change }) {
  const renaming = form({
    fields: [field("What others call you", "name", { value: me.name, autocomplete: "username" })],
    label: "Rename",
    style: "plain",
    submit: (values) => change("POST", "/web/account/name", values, "Your name is changed."),
  });
  return panel(null, "Name", renaming);
}

/** @param {Page} page */
export function password({ me, change }) {
  const warning =
    "Changing it logs out your other screens, and removes your keys, token and Discord.";
  const changing = form({
    fields: [
      h("input", { autocomplete: "username", value: me.name, hidden: true }),
      me.has_password && passwordField("Current password", "old"),
      newPasswordField("New password", "new"),
    ],
    label: me.has_password ? "Change password" : "Set password",
    style: "plain",
    submit: (values) =>
      change("POST", "/web/account/password", { old: "", ...values }, "Your password is changed."),
  });
  return panel(null, "Password", h("p.faint", {}, warning), changing);
}

/** @param {Page} page */
export function sshKeys({ arcade, me, change }) {
  const row = ({ id, label }) => {
    const path = `/web/account/keys/${encodeURIComponent(id)}`;
    const submit = () => change("DELETE", path, null, "The key is removed.");
    const remove = form({ label: "Remove", style: "small", submit });
    return h("li", {}, h("code", {}, h("bdi", {}, label)), remove);
  };
  const advice =
    "With a key here, the SSH door knows you without a password. " +
    "The first time, connect with your own name in place of “play”.";
  return panel(
    null,
    "SSH keys",
    h("p.faint", {}, advice),
    arcade.ssh && copyable(arcade.ssh),
    me.keys.length > 0 && h("ul.keys", {}, me.keys.map(row)),
    form({
      fields: [
        field("Public key", "key", { placeholder: "ssh-ed25519 AAAA…", autocomplete: "off" }),
        passwordField("Your password", "password"),
      ],
      label: "Add key",
      style: "plain",
      submit: (values) => change("POST", "/web/account/keys", values, "The key is added."),
    }),
  );
}

/** @param {Page} page */
export function botToken({ me, change, redraw }) {
  async function make(values) {
    const { token } = await request("POST", "/web/account/token", values);
    await dialog("Your bot token", (finish) => [
      h("p", {}, "Copy it now: it is shown only once. Whoever has it can play as you."),
      copyable(token),
      h("button.button.primary", { onclick: () => finish() }, "Done"),
    ]);
    redraw({ ...me, has_token: true }, "The token is ready.");
  }
  const revoke = () => change("DELETE", "/web/account/token", null, "The token is revoked.");
  const words = me.has_token
    ? "You have a token. Making a new one stops the old one from working."
    : "A token lets a program of yours play on this account, through the API.";
  return panel(
    null,
    "Bot token",
    h("p.faint", {}, words),
    form({
      fields: [passwordField("Your password", "password")],
      label: me.has_token ? "Replace token" : "Make a token",
      style: "plain",
      submit: make,
    }),
    me.has_token && form({ label: "Revoke", style: "plain", submit: revoke }),
  );
}

/** @param {Page} page */
export function discord({ me, change }) {
  async function make(values) {
    const { code } = await request("POST", "/web/account/discord", values);
    await dialog("Your code for Discord", (finish) => [
      h("p", {}, "Within ten minutes, give this code to the bot's /link. Show it to nobody."),
      copyable(code),
      h("button.button.primary", { onclick: () => finish() }, "Done"),
    ]);
    location.reload();
  }
  const unlink = () => change("DELETE", "/web/account/discord", null, "Discord is unlinked.");
  const words = me.has_discord
    ? "You play as this account on Discord too."
    : "If this arcade has a Discord bot, a code joins your saves there to these.";
  return panel(
    null,
    "Discord",
    h("p.faint", {}, words),
    me.has_discord
      ? form({ label: "Unlink", style: "plain", submit: unlink })
      : form({
          fields: [passwordField("Your password", "password")],
          label: "Make a code",
          style: "plain",
          submit: make,
        }),
  );
}
