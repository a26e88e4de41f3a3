/** The page on which a game is played: a screen, its controls, and the visit between them. */

import { lookOf } from "../api.js";
import { inWords } from "../blocks/slot.js";
import { fill, h, isTouchScreen } from "../dom.js";
import { enter } from "../door.js";
import { icon } from "../icons.js";
import { Player } from "../music/player.js";
import { showNotice } from "../notice.js";
import { CommandLine } from "./command-line.js";
import { Deck } from "./deck.js";
import { instantKeys, listenForKeys } from "./keys.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { listenForSwipes } from "./swipes.js";
import { Visit } from "./visit.js";

const TOO_MANY = "Too many commands are waiting. Try again when the arcade has caught up.";

/** @param {import("../types.js").Arcade} arcade */
export async function show(root, arcade, game) {
  const look = await lookOf(game);
  if (!(await enter(arcade))) return location.replace("/");

  const hasAchievements = arcade.games.find(({ id }) => id === game)?.achievements.length > 0;
  const [deck, speaker, music] = [new Deck(), new Speaker(), new Player(look)];
  const line = new CommandLine({
    submit: (text) => give(text, true),
    submitNothing: () => (screen.story.hasMore ? screen.story.turnPage(1) : press("enter")),
    complete: (text) => visit.complete(text),
  });
  const screen = new Screen(look, {
    tools: [
      speaker.element,
      hasAchievements && tool("achievements", "Achievements", "cup"),
      tool("hint", "Hint"),
      tool("help", "Help"),
    ],
    controls: [deck.element, line.element],
    say,
  });
  const visit = new Visit(game, {
    onOpened,
    onReply,
    onCompletions: (text, lines) => line.offer(text, lines),
    onStatus: (status) => screen.setStatus(status),
    onGoodbye,
  });

  function give(text, isEchoed) {
    const isTaken = visit.send({ line: text, isEchoed });
    line.warn(isTaken ? "" : TOO_MANY);
    return isTaken;
  }

  function say(said) {
    const isTaken = visit.send({
      line: `${screen.scene.view.chat} ${said}`,
      isEchoed: false,
      said,
    });
    if (!isTaken) screen.chat.refuse(said, TOO_MANY);
  }

  function press(key) {
    give(() => instantKeys(screen.scene).get(key), false);
  }

  function draw(reply) {
    const isNewPlace = screen.show(reply);
    deck.show(screen.scene, isNewPlace);
    line.show(reply);
    speaker.show(reply.view);
    music.show(reply.view);
    if (isNewPlace && screen.hasShortStory) screen.story.clear();
    return isNewPlace;
  }

  function onOpened(reply, history, isFirst) {
    screen.setStatus("");
    if (!isFirst) return onReply(reply, null);
    draw(reply);
    const past = screen.hasShortStory ? [] : history;
    for (const exchange of [...past, { command: "", log: reply.log }]) screen.tell(exchange);
    screen.announce([...reply.log, ...reply.view.spoken]);
  }

  function onReply(reply, input) {
    if (reply.farewell) {
      visit.close();
      music.stop();
      return location.assign("/");
    }
    const isNewPlace = draw(reply);
    if (!input && isNewPlace) screen.story.catchUp();
    if (input?.said && !reply.ok)
      return screen.chat.refuse(input.said, inWords(reply.log).join(" "));
    if (!input || input.said) screen.tellNews(reply.log);
    else screen.tell({ command: input.isEchoed ? input.line : "", log: reply.log });
    screen.announce(input ? [...reply.log, ...reply.view.spoken] : reply.log);
  }

  function onGoodbye(reason) {
    music.stop();
    showNotice(root, "The game has stopped", reason);
  }

  function onClick(event) {
    const target = event.target.closest("[data-command], [data-thing]");
    if (!target) return;
    const command = target.dataset.command ?? deck.offer(target.dataset.thing);
    screen.foldSide();
    if (!command) return;
    give(command, !target.closest("[data-repeats]"));
    deck.makeWay();
    // After the mouse, the keyboard should work as it did before.
    if (event.detail && !isTouchScreen()) line.focus();
  }

  fill(root, screen.element);
  screen.element.addEventListener("click", onClick);
  listenForKeys({ screen, line, visit, deck, press });
  listenForSwipes(screen.element, press);
  if (!isTouchScreen()) line.focus();
}

function tool(command, label, picture = command) {
  const attributes = { "data-command": command, "aria-label": label };
  return h("button.button.quiet", attributes, icon(picture), h("span", {}, label));
}
