/**
 * The connection to one save. Inputs go one at a time, in order, and one that was not answered is
 * sent again with the same id after a reconnection, or while the store is away, so that it has one
 * effect.
 */

import { newId } from "../api.js";
import { Socket } from "../socket.js";

/**
 * A line, or a function that gives one when its turn comes: a key means what it means by then.
 * Only an `echoed` one is shown in the story. One from the chat's box has what was `said`.
 *
 * @typedef {{line: string | (() => string | undefined), isEchoed: boolean, said?: string,
 *   id?: string}} Input
 */

const MOST_WAITING = 50;

export class Visit {
  #socket;
  #listener;
  #query = new URLSearchParams();
  /** @type {Input[]} The first is the one that has been sent. */
  #waiting = [];
  #isOpen = false;

  /**
   * @param {object} listener
   * @param {(reply: object, history: object[], isFirst: boolean) => void} listener.onOpened
   * @param {(reply: object, input: ?Input) => void} listener.onReply No input means news.
   * @param {(line: string, lines: string[]) => void} listener.onCompletions
   * @param {(status: string) => void} listener.onStatus What is wrong, or "" once it no longer is.
   * @param {(reason: string) => void} listener.onGoodbye
   */
  constructor(game, listener) {
    this.#listener = listener;
    for (const [name, value] of new URLSearchParams(location.search)) {
      if (["slot", "new", "seed", "link"].includes(name)) this.#query.set(name, value);
    }
    this.#socket = new Socket({
      path: () => `/web/play/${encodeURIComponent(game)}?${this.#query}`,
      onMessage: (message) => this.#receive(message),
      onLost: (status) => {
        this.#isOpen = false;
        listener.onStatus(status);
      },
      onAway: listener.onStatus,
      resend: (id) => id === this.#waiting[0]?.id && this.#sendFirst(),
      onGoodbye: listener.onGoodbye,
    });
  }

  get isBusy() {
    return this.#waiting.length > 0;
  }

  /**
   * Returns false if too many are waiting already.
   *
   * @param {Input} input
   */
  send(input) {
    if (this.#waiting.length >= MOST_WAITING) return false;
    if (this.#waiting.push(input) === 1) this.#sendFirst();
    return true;
  }

  /** Returns whether an answer will come. */
  complete(line) {
    return this.#isOpen && this.#socket.send({ type: "complete", line });
  }

  close() {
    this.#socket.close();
  }

  #receive(message) {
    if (message.type === "opened") this.#open(message);
    else if (message.type === "reply") this.#answer(message);
    else if (message.type === "completions")
      this.#listener.onCompletions(message.line, message.lines);
    if (this.isBusy) this.#socket.expectAnswer();
  }

  #open({ slot, history: exchanges, reply, mark }) {
    const isFirst = !this.#query.has("mark");
    this.#query = new URLSearchParams({ slot, mark });
    history.replaceState(null, "", `?slot=${slot}`);
    this.#isOpen = true;
    this.#listener.onOpened(reply, exchanges, isFirst);
    this.#sendFirst();
  }

  #answer({ id, reply, mark }) {
    this.#query.set("mark", mark);
    const input = id !== null && id === this.#waiting[0]?.id ? this.#waiting.shift() : null;
    if (input) this.#listener.onStatus("");
    this.#listener.onReply(reply, input);
    if (input) this.#sendFirst();
  }

  #sendFirst() {
    while (this.#isOpen && this.isBusy) {
      const input = this.#waiting[0];
      if (typeof input.line === "function") input.line = input.line();
      if (input.line) {
        input.id ??= newId();
        this.#socket.send({ type: "command", id: input.id, line: input.line });
        return this.#socket.expectAnswer();
      }
      this.#waiting.shift();
    }
  }
}
