/**
 * Buttons for every action but the hand's. The featured ones that fit are always in view, walking
 * has its pad, and the rest are in a tray that opens for one group, one thing or everything.
 */

import { actionsOn } from "../blocks/spans.js";
import { fill, h, onResize, set } from "../dom.js";
import { icon } from "../icons.js";
import { keyCap } from "./keys.js";
import { Pad } from "./pad.js";

/** @typedef {{kind: "group" | "thing" | "all", name: string}} Topic */

export class Deck {
  #pad = new Pad();
  #featured = h("div.featured");
  #groups = h("div.groups");
  #tray = h("div.tray", { hidden: true, role: "group" });
  element = h(
    "section.deck",
    { "aria-label": "Actions" },
    this.#featured,
    this.#groups,
    this.#tray,
    this.#pad.element,
  );

  #actions = [];
  #inHand = [];
  #onPad = [];
  /** @type {?Topic} */
  #topic = null;

  constructor() {
    let width;
    onResize(this.#featured, () => width !== (width = this.#featured.clientWidth) && this.#draw());
  }

  show(scene, isNewPlace) {
    this.#onPad = this.#pad.show(scene);
    if (isNewPlace) this.closeTray();
    const isCard = ({ command }) => scene.view.hand?.cards.some((it) => it.command === command);
    const actions = scene.actions.filter((action) => !isCard(action));
    this.#inHand = scene.actions.filter(isCard);
    // News often changes nothing, and must not pull a button from under a finger.
    if (JSON.stringify(actions) === JSON.stringify(this.#actions)) return;
    this.#actions = actions;
    this.#draw();
  }

  /** Opens the tray for a thing. If one featured action is all there is, returns that instead. */
  offer(thing) {
    const [first, ...others] = this.#actionsOn(thing);
    if (first?.featured && !others.length) return first.command;
    this.#open({ kind: "thing", name: thing });
    this.#tray.querySelector("[data-command]")?.focus();
  }

  /** After a command, a tray that covers the story closes. One beside it stays, for shopping. */
  makeWay() {
    const isCovering = getComputedStyle(this.#tray).position === "absolute";
    if (isCovering || this.#topic?.kind === "thing") this.closeTray();
  }

  closeTray() {
    if (this.#topic) this.#open(null);
  }

  #open(topic) {
    this.#topic = topic;
    this.#draw();
  }

  /** Whoever is using the keyboard stays on the same button, or else among the buttons. */
  #draw() {
    const focused = this.element.contains(document.activeElement) && document.activeElement;
    const shown = [...this.#onPad, ...this.#drawFeatured()];
    this.#drawTray();
    this.#drawGroups(this.#actions.filter(({ command }) => !shown.includes(command)));
    if (!focused || focused.isConnected) return;
    const buttons = [...this.element.querySelectorAll("button")].filter((it) => it.offsetParent);
    const name = (button) => button.dataset.command ?? button.textContent;
    (buttons.find((button) => name(button) === name(focused)) ?? buttons[0])?.focus();
  }

  /** Returns the commands of those that fit. The style sheet says how many rows there may be. */
  #drawFeatured() {
    const buttons = this.#actions.filter(({ featured }) => featured).map(actionButton);
    fill(this.#featured, buttons);
    const rows = Number(getComputedStyle(this.#featured).getPropertyValue("--rows"));
    const tops = [...new Set(buttons.map((button) => button.offsetTop))].slice(0, rows);
    const fitting = buttons.filter((button) => tops.includes(button.offsetTop));
    fill(this.#featured, fitting);
    return fitting.map((button) => button.dataset.command);
  }

  #drawGroups(rest) {
    const opener = (kind, name) => {
      const isOpen = this.#topic?.kind === kind && this.#topic.name === name;
      const onclick = () => this.#open(isOpen ? null : { kind, name });
      const attributes = { "aria-expanded": String(isOpen), "data-opens": kind, onclick };
      return h("button.button.small.quiet", attributes, name, icon("unfold"));
    };
    const names = [...new Set(rest.map(({ group }) => group))];
    const all = names.length > 0 && opener("all", "Actions");
    fill(
      this.#groups,
      names.map((name) => opener("group", name)),
      all,
    );
  }

  #drawTray() {
    const { kind, name } = this.#topic ?? {};
    const sections = new Map();
    for (const action of this.#inTray()) {
      const heading = kind === "all" ? action.group : name;
      sections.set(heading, [...(sections.get(heading) ?? []), action]);
    }
    if (!sections.size) this.#topic = null;
    set(this.#tray, { hidden: !sections.size, "aria-label": name });
    const close = { "aria-label": "Close", onclick: () => this.closeTray() };
    const rows = [...sections].map(([heading, actions]) => [
      h("h2.caption", {}, heading),
      h("div", {}, actions.map(actionButton)),
    ]);
    fill(
      this.#tray,
      h("div.tray-rows", {}, rows),
      h("button.button.quiet.square", close, icon("close")),
    );
  }

  #actionsOn(thing) {
    return actionsOn(thing, [...this.#inHand, ...this.#actions]);
  }

  #inTray() {
    const { kind, name } = this.#topic ?? {};
    if (kind === "thing") return this.#actionsOn(name);
    if (kind === "group") return this.#actions.filter(({ group }) => group === name);
    const isElsewhere = (command) =>
      this.#onPad.includes(command) ||
      [...this.#featured.children].some((button) => button.dataset.command === command);
    return kind ? this.#actions.filter(({ command }) => !isElsewhere(command)) : [];
  }
}

/** Any key, then the words to type, and then any figures after them. */
function actionButton({ command, label, key }) {
  const figures = label.startsWith(`${command} (`) ? label.slice(command.length) : "";
  return h(
    key === "enter" ? "button.button.action.primary" : "button.button.action",
    { "data-command": command },
    h("span.words", {}, figures ? command : label),
    figures && h("span.forecast", {}, figures.replace(/[()]/g, "")),
    key && keyCap(key),
  );
}
