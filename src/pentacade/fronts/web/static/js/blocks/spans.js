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
  return h("span", { "data-tone": tone, ...(scene.isPlayable && tap()) }, text);

  function tap() {
    const button = { role: "button", tabindex: 0 };
    if (tone === "command") {
      const isOpen = scene.actions.some((action) => action.command === text);
      const isWhole = !PLACEHOLDER.test(text) && !(isListed && text.includes(" "));
      return (isOpen || isWhole) && { ...button, "data-command": text };
    }
    const thing = text.replace(COUNT, "");
    const hasActions = tone === "thing" && actionsOn(thing, scene.actions).length > 0;
    return hasActions && { ...button, "data-thing": thing };
  }
}

/** The actions that are a verb and this thing: "talk to Auntie", but not "buy healthy soup". */
export function actionsOn(thing, actions) {
  const ending = ` ${thing.toLowerCase()}`;
  return actions.filter(({ command }) => {
    return command.toLowerCase().endsWith(ending) && VERB.test(command.slice(0, -ending.length));
  });
}
