/** A WebSocket that reconnects by itself, until the server says goodbye. */

const FIRST_WAIT = 250;
const LONGEST_WAIT = 10_000;
const PATIENCE = 12_000;
const AWAY_WAIT = 1000;
const TRY_AGAIN_LATER = 1013;

export class Socket {
  #owner;
  /** @type {?WebSocket} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #isOver = false;

  /**
   * @param {object} owner
   * @param {() => string} owner.path Asked anew for each connection.
   * @param {(message: object) => void} owner.onMessage
   * @param {(status: string) => void} owner.onLost
   * @param {(status: string) => void} [owner.onAway] The store is, so something waits for it.
   * @param {(id: string) => void} [owner.resend] Called a little after that.
   * @param {(reason: string) => void} owner.onGoodbye
   */
  constructor(owner) {
    this.#owner = owner;
    const hurry = () => !this.#socket && !document.hidden && this.#connect();
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
    this.#connect();
  }

  /** Whether it was sent. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** A line that has died quietly never closes. So if nothing comes soon, start again. */
  expectAnswer() {
    if (this.#socket) this.#after(PATIENCE, () => this.#lose());
  }

  close() {
    this.#isOver = true;
    this.#drop();
  }

  #connect() {
    if (this.#isOver) return;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.#socket = new WebSocket(`${scheme}://${location.host}${this.#owner.path()}`);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = ({ code, reason }) => this.#lose(code === TRY_AGAIN_LATER ? reason : "");
    this.expectAnswer();
  }

  #receive(message) {
    clearTimeout(this.#timer);
    this.#failures = 0;
    if (message.type === "away") return this.#holdOver(message);
    if (message.type !== "goodbye") return this.#owner.onMessage(message);
    this.close();
    this.#owner.onGoodbye(message.reason);
  }

  /** A new connection resends all that is unanswered, so this is only for the present one. */
  #holdOver({ id, reason }) {
    const socket = this.#socket;
    this.#owner.onAway(`${reason} Trying again…`);
    setTimeout(
      () => socket === this.#socket && this.#owner.resend(id),
      AWAY_WAIT * (0.5 + Math.random()),
    );
  }

  #lose(reason = "") {
    this.#drop();
    // The waits are uneven, so that a crowd doesn't come back all at once after a restart.
    const wait = Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** this.#failures++);
    this.#after(wait * (0.75 + Math.random() / 2), () => this.#connect());
    this.#owner.onLost(`${reason} Reconnecting…`.trim());
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(delay, task) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, delay);
  }
}
