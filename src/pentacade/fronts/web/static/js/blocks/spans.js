/** A span of text in its tone, which can be tapped if it is a command or a thing with actions. */

import { h } from "../dom.js";

/** As in `use X [on Y]`. */
const PLACEHOLDER = /\b[A-Z]+\b|[[<]/;
/** As in "soup ×2". */
const COUNT = /\s×\d+$/;
const VERB = /^\S+( (to|at|on|in|up|with))?( the)?$/i;

/**
 * @param {import("../types.js").Span} span
 * @param {import("./slot.js").Scene} scene
 * @param {boolean} isListed In a list, as in `help`, several words describe commands: "n s e w".
 */
export function drawSpan([text, tone], scene, isListed = false) {
  if (tone === "player") return h("bdi", { "data-tone": tone }, text);
  const tap = scene.isPlayable && tappable([text, tone], scene.actions, isListed);
  return h("span", { "data-tone": tone, ...tap }, text);
}

function tappable([text, tone], actions, isListed) {
  if (tone !== "command" && tone !== "thing") return null;
  const button = { role: "button", tabindex: 0 };
  const asCommand = tone === "command" && { ...button, "data-command": text };
  if (asCommand && actions.some(({ command }) => command === text)) return asCommand;
  // A word to type may be only the noun of a command, as in a price list.
  const thing = text.replace(COUNT, "");
  if (actionsOn(thing, actions).length) return { ...button, "data-thing": thing };
  return !PLACEHOLDER.test(text) && !(isListed && text.includes(" ")) && asCommand;
}

/** The actions that are a verb and this thing: "talk to Auntie", but not "buy healthy soup". */
export function actionsOn(thing, actions) {
  const ending = ` ${thing.toLowerCase()}`;
  return actions.filter(({ command }) => {
    return command.toLowerCase().endsWith(ending) && VERB.test(command.slice(0, -ending.length));
  });
}
