/** The page on which a game is played: a screen, its controls, and the visit between them. */

import { request } from "../api.js";
import { fill, h, isTouchScreen } from "../dom.js";
import { enter } from "../door.js";
import { icon } from "../icons.js";
import { showNotice } from "../notice.js";
import { CommandLine } from "./command-line.js";
import { Deck } from "./deck.js";
import { instantKeys, listenForKeys } from "./keys.js";
import { Screen } from "./screen.js";
import { listenForSwipes } from "./swipes.js";
import { Visit } from "./visit.js";

const TOO_MANY = "Too many commands are waiting. Try again when the arcade has caught up.";

/** @param {import("../types.js").Arcade} arcade */
export async function show(root, arcade, game) {
  const look = await request("GET", `/web/games/${encodeURIComponent(game)}/look`);
  if (!(await enter(arcade))) return location.replace("/");

  const deck = new Deck();
  const line = new CommandLine({
    submit: (text) => give(text, true),
    submitNothing: () => (screen.story.hasMore ? screen.story.turnPage(1) : press("enter")),
    complete: (text) => visit.complete(text),
  });
  const screen = new Screen(look, {
    tools: [tool("hint", "Hint"), tool("help", "Help")],
    controls: [deck.element, line.element],
  });
  const visit = new Visit(game, {
    onOpened,
    onReply,
    onCompletions: (text, lines) => line.offer(text, lines),
    onLost: () => screen.setStatus("Reconnecting…"),
    onGoodbye: (reason) => showNotice(root, "The game has stopped", reason),
  });

  function give(text, isEchoed) {
    const isTaken = visit.send({ line: text, isEchoed });
    line.warn(isTaken ? "" : TOO_MANY);
    return isTaken;
  }

  function press(key) {
    give(() => instantKeys(screen.scene).get(key), false);
  }

  function draw(reply) {
    const isNewPlace = screen.show(reply);
    deck.show(screen.scene, isNewPlace);
    line.show(reply);
    if (isNewPlace && screen.hasShortStory) screen.story.clear();
  }

  function onOpened(reply, history, isFirst) {
    screen.setStatus("");
    if (!isFirst) return onReply(reply, null);
    draw(reply);
    const past = screen.hasShortStory ? [] : history;
    for (const exchange of [...past, { command: "", log: reply.log }]) {
      screen.story.add(exchange, screen.scene);
    }
    screen.announce([...reply.log, ...reply.view.spoken]);
  }

  function onReply(reply, input) {
    if (reply.farewell) {
      visit.close();
      return location.assign("/");
    }
    draw(reply);
    if (input) {
      screen.story.add({ command: input.isEchoed ? input.line : "", log: reply.log }, screen.scene);
    } else screen.story.addNews(reply.log, screen.scene);
    screen.announce(input ? [...reply.log, ...reply.view.spoken] : reply.log);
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

function tool(command, label) {
  const attributes = { "data-command": command, "aria-label": label };
  return h("button.button.quiet", attributes, icon(command), h("span", {}, label));
}
