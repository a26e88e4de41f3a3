/** The account page. */

import { request } from "../api.js";
import { fill, h } from "../dom.js";
import { logIn } from "../door.js";
import { footer, masthead, name } from "../site.js";
import { icon } from "../icons.js";
import { botToken, discord, password, register, rename, sshKeys } from "./credentials.js";
import { leaving, preferences, yourData } from "./settings.js";

/**
 * What a section is given. `change` makes a request, redraws the page and says what was done.
 *
 * @typedef {{arcade: import("../types.js").Arcade, me: import("../types.js").Me,
 *   redraw: (me: import("../types.js").Me, done: string) => void,
 *   change: (method: string, path: string, body: ?object, done: string) => Promise<void>}} Page
 */

/** @param {import("../types.js").Arcade} arcade */
export async function show(root, arcade) {
  document.title = `Account · ${arcade.name}`;
  const me = !arcade.solo && (arcade.me ?? (await logIn(arcade)));
  if (!me) return location.replace("/");
  const site = h("div.site");
  const toast = h("div.toast", { role: "status" });
  fill(root, site, toast);
  draw(me);

  async function change(method, path, body, done) {
    redraw(await request(method, path, body), done);
  }

  function redraw(me, done) {
    const focused = document.activeElement.closest("section")?.ariaLabel;
    draw(me);
    fill(toast, h("p", {}, icon("tick"), done));
    const section = [...site.querySelectorAll("section")].find((it) => it.ariaLabel === focused);
    section?.querySelector("button, [role=switch]")?.focus({ preventScroll: true });
  }

  function draw(me) {
    arcade.me = me;
    const page = { arcade, me, change, redraw };
    const columns = me.guest
      ? [[register], [preferences, yourData, leaving]]
      : [
          [rename, password, sshKeys],
          [preferences, discord, botToken, yourData, leaving],
        ];
    const main = h(
      "main.account",
      {},
      h("a.button.quiet", { href: "/" }, icon("left"), "Lobby"),
      h("h1", {}, name(me.name)),
      me.muted && h("p.problem", {}, "The host has muted you, so others don't see what you say."),
      h(
        "div.columns",
        {},
        columns.map((column) =>
          h(
            "div",
            {},
            column.map((it) => it(page)),
          ),
        ),
      ),
    );
    fill(
      site,
      masthead(arcade, () => location.reload()),
      main,
      footer(arcade),
    );
  }
}
