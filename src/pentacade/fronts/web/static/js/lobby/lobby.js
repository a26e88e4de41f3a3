/** The lobby: the games, the company and the leaderboards. */

import { request } from "../api.js";
import { fill, h } from "../dom.js";
import { enter, invite, signUp } from "../door.js";
import { copyable } from "../forms.js";
import { footer, masthead, name, panel } from "../site.js";
import { boards } from "./boards.js";
import { cabinet } from "./cabinet.js";
import { company } from "./company.js";

/** Beyond so many cabinets, the host's extra packs get small ones. */
const MOST_AT_FULL_SIZE = 6;

/** @param {import("../types.js").Arcade} arcade */
export function show(root, arcade) {
  document.title = arcade.name;
  const hasInvite = Boolean(invite());
  const reload = () => location.replace("/");
  const cabinets = h("div");

  async function refresh() {
    drawGames(await request("GET", "/web/arcade"));
  }
  function drawGames({ games }) {
    const row = (list) => list.map((game) => cabinet(game, arcade, refresh));
    const small = games.length > MOST_AT_FULL_SIZE ? games.filter((game) => game.extra) : [];
    fill(
      cabinets,
      h("div.cabinets", {}, row(games.filter((game) => !small.includes(game)))),
      small.length > 0 && h("section.annex", { "aria-label": "Also in this arcade" }, row(small)),
    );
  }
  drawGames(arcade);

  const commons = !arcade.solo && [
    arcade.me ? company(arcade.me) : outside(arcade, reload),
    boards(),
    arcade.ssh && bySsh(arcade.ssh),
  ];
  const main = h(
    "main.lobby",
    {},
    welcome(arcade, hasInvite, reload),
    cabinets,
    commons && h("div.commons", {}, commons),
  );
  fill(root, h("div.site", {}, masthead(arcade, reload), main, footer(arcade)));
}

function welcome(arcade, hasInvite, reload) {
  const { me, solo, signup } = arcade;
  const say = (title, ...more) => h("div.welcome", {}, h("h1", {}, title), h("p", {}, more));
  if (solo) return say("Pick a game", "Every move is saved as you make it.");
  if (me?.guest) {
    const onclick = async () => (await signUp(arcade)) && reload();
    const keep = h("button.link", { onclick }, "Keep your progress");
    return say("Pick a game", "You're a guest, known only to this browser. ", keep);
  }
  if (me) return say(["Hello, ", name(me.name)], "Every move is saved as you make it.");
  if (signup === "closed") return say("Members only", "Log in, or ask the host for an account.");
  if (signup === "open")
    return say("Pick a game", "One tap and you're playing. No sign-up needed.");
  if (hasInvite) return say("You're invited", "Pick a game. One tap and you're playing.");
  return say("Pick a game", "You'll need an invite code from the host, or an account.");
}

function outside(arcade, reload) {
  const onclick = async () => (await enter(arcade)) && reload();
  const element = panel(
    "chat",
    "Company",
    h("p.faint", {}, "See who is here, chat between games, and watch a friend play."),
    h("button.button", { onclick }, arcade.signup === "closed" ? "Log in to join" : "Say hello"),
  );
  element.classList.add("outside");
  return element;
}

function bySsh(command) {
  const words = h("p.faint", {}, "The same games and the same saves, over SSH.");
  const element = panel("terminal", "Prefer a terminal?", words, copyable(command));
  element.classList.add("by-ssh");
  return element;
}
