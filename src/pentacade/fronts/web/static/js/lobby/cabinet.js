/** One game in the lobby, in its own colours: its cover, a way to play, and the progress made. */

import { request } from "../api.js";
import { h } from "../dom.js";
import { enter } from "../door.js";
import { confirmed } from "../forms.js";
import { icon } from "../icons.js";
import { gameName } from "../pixels.js";
import { dress } from "../theme.js";

const UNITS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 };

/**
 * @param {import("../types.js").Game} game
 * @param {import("../types.js").Arcade} arcade
 * @param {() => Promise<void>} refresh
 */
export function cabinet(game, arcade, refresh) {
  const { title, cover, saves } = game;
  const address = `/play/${encodeURIComponent(game.id)}`;

  async function onclick(event) {
    if (arcade.me) return;
    event.preventDefault();
    if (await enter(arcade)) location.assign(address);
  }
  const verb = saves.length ? "Continue" : "Play";
  const play = { href: address, "aria-label": `${verb} ${title}`, onclick };
  const again = { href: `${address}?new=1`, "aria-label": `New game of ${title}` };
  const buttons = h(
    "div.start",
    {},
    h("a.button.primary.large", play, icon("play"), verb),
    saves.length > 0 && !game.one_save && h("a.button.large", again, icon("plus"), "New game"),
  );
  const picture =
    cover && h("img", { src: cover.url, width: cover.width, height: cover.height, alt: cover.alt });
  const element = h(
    "article.cabinet",
    { "aria-label": title },
    picture ? h("a.cover", { href: address, tabindex: -1, onclick }, picture) : h("div.no-cover"),
    h(
      "div.front.textured",
      {},
      h("h2", {}, gameName(title, game.theme)),
      h("p.blurb", {}, game.blurb),
      buttons,
      saves.length > 0 && game.achievements.length > 0 && trophyCase(game.achievements),
      saves.length > 0 &&
        h(
          "ul.saves",
          {},
          saves.map((it) => saveRow(game, it, address, refresh)),
        ),
    ),
  );
  return dress(element, game.theme);
}

/** @param {import("../types.js").Achievement[]} achievements */
function trophyCase(achievements) {
  const [count, total] = [achievements.filter((it) => it.earned).length, achievements.length];
  const line = ({ name, text, earned }) =>
    h(
      "li",
      { "data-earned": earned },
      icon("star"),
      h("span", {}, h("strong", {}, name), earned && h("span.unseen", {}, ", earned"), " ", text),
    );
  return h(
    "details.trophies",
    {},
    h(
      "summary",
      {},
      icon("cup"),
      `${count} of ${total} achievements`,
      h("progress", { value: count, max: total, "aria-hidden": "true" }),
      icon("unfold"),
    ),
    h("ul", {}, achievements.map(line)),
  );
}

function saveRow(game, { slot, summary, played }, address, refresh) {
  const path = `/web/games/${encodeURIComponent(game.id)}/saves/${slot}`;
  const onclick = () =>
    confirmed(`Delete save ${slot}?`, `${game.title}: ${summary}. It can't be brought back.`, {
      label: "Delete save",
      submit: () => request("DELETE", path).then(refresh),
    });
  const label = `Delete save ${slot} of ${game.title}`;
  return h(
    "li",
    {},
    h(
      "a",
      { href: `${address}?slot=${slot}` },
      h("span.slot-number", {}, slot),
      h("span.summary", {}, summary),
      h("time", { datetime: played }, ago(played)),
    ),
    h("button.button.quiet.square", { "aria-label": label, title: label, onclick }, icon("bin")),
  );
}

function ago(time) {
  const seconds = (Date.now() - Date.parse(time)) / 1000;
  const [unit, length] = Object.entries(UNITS).find(([, length]) => seconds >= length) ?? [];
  if (!unit) return "just now";
  return new Intl.RelativeTimeFormat("en", { style: "narrow" }).format(
    -Math.floor(seconds / length),
    unit,
  );
}
