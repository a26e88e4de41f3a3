/** What the lobby and the account page share: the masthead, panels and the foot of the page. */

import { h } from "./dom.js";
import { logIn, signUp } from "./door.js";
import { icon } from "./icons.js";
import { lettering } from "./pixels.js";
import { schemeButton } from "./theme.js";

const CROWN = " ♛";

/**
 * @param {import("./types.js").Arcade} arcade
 * @param {() => void} onChange Called when somebody has logged in or signed up.
 */
export function masthead(arcade, onChange) {
  const door = (style, label, open) => {
    const onclick = async () => (await open(arcade)) && onChange();
    return h(`button.button.${style}`, { onclick }, label);
  };
  const { me } = arcade;
  const ways = me
    ? h("a.button.me", { href: "/account", title: "Your account" }, icon("person"), name(me.name))
    : [
        door("quiet", "Log in", logIn),
        arcade.signup !== "closed" && door("join", "Sign up", signUp),
      ];
  const logo = h("img", { src: "/static/icon.svg", alt: "", width: 40, height: 40 });
  return h(
    "header.masthead",
    {},
    h("a.brand", { href: "/" }, logo, lettering(arcade.name)),
    h("nav", { "aria-label": "Account" }, schemeButton(), !arcade.solo && ways),
  );
}

export function footer(arcade) {
  return h("footer.foot", {}, `Pentacade ${arcade.version}`);
}

export function panel(iconName, title, ...content) {
  const heading = h("h2", {}, iconName && icon(iconName), title);
  return h("section.panel", { "aria-label": title }, heading, content);
}

/** A player's name, which can't reorder the text around it. It is cut short before its crown. */
export function name(text) {
  if (!text.endsWith(CROWN)) return h("bdi.name", {}, text);
  const parts = [h("bdi.name", {}, uncrowned(text)), h("span.crown", {}, CROWN)];
  return h("span.name.crowned", {}, parts);
}

export function uncrowned(text) {
  return text.replace(CROWN, "");
}
