/** The pack as this tab knows it, what is selected in it, and the one way to change it. */

import { Draft } from "./draft.js";
import { dig, isTable } from "./values.js";

const RECONNECT_MS = 1000;
/** A request may outlive its tab only if it is under 64 KB. */
const MOST_KEPT_ALIVE = 60_000;
const GONE = "The editor has stopped. Copy anything unsaved, and run pentacade edit again.";

/** Its events are pack, review, select, search, status, draft, reveal, typed, painted and trial. */
export class Pack {
  tables = {};
  chart = [];
  files = {};
  review = { state: "searching", notes: [], summary: [] };
  /** A table and an id, or just a table. */
  selection = [];
  /** What last went wrong, until something goes right. */
  #trouble = "";
  #revision = 0;
  #events = new EventTarget();
  #drafts = new Map();
  #queue = Promise.resolve();
  #waiting = 0;

  constructor(about) {
    this.about = about;
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (!this.isSaved) event.preventDefault();
    });
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
  }

  on(name, listener) {
    this.#events.addEventListener(name, (event) => listener(event.detail));
  }

  tell(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** Resolves once the pack has arrived. */
  connect() {
    return new Promise((resolve) => {
      const socket = new WebSocket(`ws://${location.host}/edit/news`);
      socket.onopen = () => this.#trouble === GONE && this.complain("");
      socket.onmessage = ({ data }) => {
        const news = JSON.parse(data);
        if (news.type === "pack") return resolve(this.#take(news));
        this.review = news;
        this.tell("review");
      };
      socket.onclose = () => {
        this.complain(GONE);
        setTimeout(() => this.connect().then(resolve), RECONNECT_MS);
      };
    });
  }

  begin() {
    for (const event of ["pack", "review", "status"]) this.tell(event);
    const { subject } = this.about;
    const start = this.chart.find((room) => room.marks.includes("start"))?.id;
    const first = start ?? Object.keys(this.tables.route ?? {})[0] ?? this.ids(subject)[0];
    this.select(first ? [subject, first] : ["pack"]);
  }

  get isSaved() {
    return !this.#waiting && [...this.#drafts.values()].every((draft) => draft.isSaved);
  }

  get trouble() {
    return [...this.#drafts.values()].find((draft) => draft.trouble)?.trouble ?? this.#trouble;
  }

  /** The selected room or stage. */
  get subject() {
    return this.selection[0] === this.about.subject ? this.selection[1] : undefined;
  }

  ids(table) {
    return isTable(this.tables[table]) ? Object.keys(this.tables[table]) : [];
  }

  nameOf(table, id) {
    const name = dig(this.tables, table, id, "name");
    return typeof name === "string" && name.trim() ? name : id;
  }

  select(key) {
    this.flush();
    this.selection = key;
    this.tell("select");
  }

  entryDraft(key) {
    const read = () => key.reduce((value, step) => value?.[step], this.tables);
    return this.#draft({ type: "revise", key }, read);
  }

  fileDraft(file) {
    return this.#draft({ type: "rewrite", file }, () => this.files[file]);
  }

  flush() {
    for (const draft of this.#drafts.values()) draft.save();
  }

  /** Gives up what couldn't be saved. Leaving a field tries once more, so it waits for that. */
  async discard() {
    await this.#queue;
    for (const draft of this.#drafts.values()) if (draft.trouble) draft.discard();
    for (const event of ["draft", "status"]) this.tell(event);
  }

  /** Resolves when all that has been typed has been sent and answered. */
  settled() {
    this.flush();
    return this.#queue;
  }

  /** After whatever has been typed. It throws if the change is refused. */
  async change(edit) {
    this.flush();
    const answer = await this.inTurn((post) => post(edit));
    if (answer.clash) throw new Error(`${answer.clash} It is left as it is.`);
    return answer.select;
  }

  /** As `change`, for when there is no dialog to show a refusal in. */
  attempt(edit) {
    return this.change(edit).catch((error) => this.complain(error.message));
  }

  /** One piece of work at a time, in order, is handed the means to post a change. */
  inTurn(work) {
    const sending = this.#queue.then(() => work((edit, burst = "") => this.#post(edit, burst)));
    this.#waiting += 1;
    this.tell("status");
    this.#queue = Promise.allSettled([sending]).then(() => {
      this.#waiting -= 1;
      this.tell("status");
    });
    return sending;
  }

  complain(trouble) {
    this.#trouble = trouble;
    this.tell("status");
  }

  async #post(edit, burst) {
    const body = new Blob([JSON.stringify(edit)]);
    const options = { method: "POST", body, keepalive: body.size < MOST_KEPT_ALIVE };
    const response = await fetch(`/edit/change?burst=${burst}`, options).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (!response?.ok) throw new Error(answer?.error ?? GONE);
    this.#trouble = "";
    this.#take(answer.snapshot);
    return answer;
  }

  #take({ revision, tables, chart, files, undo, redo }) {
    if (revision <= this.#revision) return;
    this.#revision = revision;
    // While a file can't be parsed, the last tables stay on show.
    Object.assign(this, { files, undo, redo, isParsed: Boolean(tables) });
    if (tables) Object.assign(this, { tables, chart: chart ?? [] });
    this.tell("pack");
  }

  #draft(edit, read) {
    const name = JSON.stringify(edit);
    if (!this.#drafts.has(name)) this.#drafts.set(name, new Draft(this, edit, read));
    const draft = this.#drafts.get(name);
    draft.catchUp();
    return draft;
  }
}
