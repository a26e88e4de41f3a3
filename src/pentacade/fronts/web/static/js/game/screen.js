/** A game's screen, but for its controls: the bar, stage, side panel, story, hand and chat. */

import { inWords, Slot } from "../blocks/slot.js";
import { fill, h, set } from "../dom.js";
import { icon } from "../icons.js";
import { gameName } from "../pixels.js";
import { dress, schemeButton } from "../theme.js";
import { Chat } from "./chat.js";
import { Fanfare } from "./fanfare.js";
import { Hand } from "./hand.js";
import { Story } from "./story.js";

const ANNOUNCEMENTS_KEPT = 5;

export class Screen {
  story = new Story();
  /** @type {?import("../blocks/slot.js").Scene} */
  scene = null;

  #look;
  #isPlayable;
  #title = h("h1");
  #status = h("p.connection", { role: "status" });
  #announcer = h("div.unseen", { "aria-live": "polite" });
  #fanfare = new Fanfare();
  #hand = new Hand();
  #isNewHand = false;
  #stage;
  #side;
  #sideToggle;

  /**
   * @param {import("../types.js").Look} look
   * @param {{tools: Node[], controls?: Node[], say?: (text: string) => void}} parts With no
   *   controls, it is only watched.
   */
  constructor(look, { tools, controls, say }) {
    this.chat = new Chat(say);
    this.#look = look;
    this.#isPlayable = Boolean(controls);
    const [stage, side] = [h("div.stage-blocks"), h("div.side-blocks", { tabindex: 0 })];
    this.#stage = new Slot(stage, "stage");
    this.#side = new Slot(side, "side");
    this.#sideToggle = h(
      "button.side-toggle",
      { "aria-label": "Whole panel", "aria-expanded": "false", onclick: () => this.#toggleSide() },
      icon("unfold"),
    );
    const bar = h(
      "header.bar",
      {},
      h(
        "a.button.quiet.back",
        { href: "/", "aria-label": "Lobby" },
        icon("left"),
        h("span", {}, "Lobby"),
      ),
      h("div.titles", {}, h("p.game-name", {}, gameName(look.title, look.theme)), this.#title),
      h("div.tools", {}, tools, schemeButton()),
      this.#status,
    );
    const main = h(
      "main.floor",
      {},
      h("section.stage.textured", { "aria-label": "Stage" }, stage, this.#fanfare.banner),
      h("section.side", { "aria-label": "Side panel" }, side, this.#sideToggle),
      h("div.story", {}, this.story.element, this.#hand.element),
      controls,
      this.chat.element,
      this.#announcer,
    );
    this.element = h(
      "div.screen",
      { "data-watching": !controls },
      bar,
      main,
      this.#fanfare.confetti,
    );
    stage.addEventListener("triumph", () => this.#fanfare.throwConfetti());
    dress(this.element, look.theme);
    this.setStatus("Connecting…");
  }

  /** Draws how things stand. Returns whether that is somewhere new. */
  show({ view, actions = [], beats = [] }) {
    const isNewPlace = view.title !== this.scene?.view.title;
    this.scene = { look: this.#look, view, actions, beats, isPlayable: this.#isPlayable };
    document.title = `${view.title} · ${this.#look.title}`;
    this.#title.textContent = view.title;
    set(this.element, { "data-cue": view.music, "data-stage": stageForm(view.stage) });
    set(this.element, { "data-outcome": view.status.outcome });
    this.chat.element.hidden = !(view.chat && this.element.dataset.layout === "arena");
    this.#stage.show(view.stage, this.scene);
    this.#side.show(view.side, this.scene);
    this.#isNewHand = this.#hand.show(this.scene);
    // It stays set, so that the page keeps its shape between one hand and the next.
    if (view.hand) set(this.element, { "data-has-cards": true });
    this.#fanfare.show(view);
    return isNewPlace;
  }

  /**
   * An answer that leaves the hand as it was is something looked up, and may take the hand's room.
   *
   * @param {import("../types.js").Exchange} exchange
   */
  tell({ command, log }) {
    this.#hand.fold(false);
    this.story.add({ command, log: this.chat.sift(log, this.scene) }, this.scene);
    if (log.length && !this.#isNewHand && this.story.hasMore) this.#hand.fold(true);
  }

  /** What has happened with no command given. */
  tellNews(log) {
    this.story.addNews(this.chat.sift(log, this.scene), this.scene);
  }

  /** Whether the story is a caption to the stage, and so starts afresh with each new place. */
  get hasShortStory() {
    return this.element.dataset.layout === "board";
  }

  /** Has a screen reader say these blocks. */
  announce(blocks) {
    const lines = inWords(blocks).map((line) => h("p", {}, line));
    if (lines.length) this.#announcer.append(h("div", {}, lines));
    if (this.#announcer.childElementCount > ANNOUNCEMENTS_KEPT) this.#announcer.firstChild.remove();
  }

  /** How the connection is, or "" when all is well. */
  setStatus(text) {
    if (text !== this.#status.textContent) fill(this.#status, text && h("span", {}, text));
  }

  foldSide() {
    this.#sideToggle.ariaExpanded = "false";
  }

  #toggleSide() {
    this.#sideToggle.ariaExpanded = String(this.#sideToggle.ariaExpanded !== "true");
  }
}

/** Nothing, only scenery, a picture with words beside it, or anything else. */
function stageForm(blocks) {
  if (!blocks.length) return "empty";
  if (blocks.every((block) => block.backdrop)) return "scenery";
  return blocks[0].type === "picture" && !blocks[0].backdrop ? "portrait" : "full";
}
