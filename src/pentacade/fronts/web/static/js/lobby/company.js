/** Who is here, and the lobby's chat. */

import { newId, whyTooLong } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { name, panel, uncrowned } from "../site.js";
import { Socket } from "../socket.js";

const LINES_KEPT = 200;
const AVATAR_COLOURS = 5;

/** @param {import("../types.js").Me} me */
export function company(me) {
  const people = h("ul.people");
  const lines = h("div.chat-lines", { role: "log", "aria-label": "Chat lines", tabindex: 0 });
  const problem = h("p.problem", { role: "alert" });
  const status = h("p.faint.chat-status", { role: "status" });
  const input = h("input", {
    "aria-label": "Say something",
    placeholder: me.muted ? "The host has muted you" : "Say something",
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
    disabled: me.muted,
  });
  const send = h("button.button", { disabled: me.muted }, "Send");
  /** Lines that the server hasn't answered, by id. They are sent again after a reconnection. */
  const unanswered = new Map();
  let latest = null;
  let shownPeople = "";
  let isConnected = false;

  const socket = new Socket({
    path: () => (latest === null ? "/web/lobby" : `/web/lobby?after=${latest}`),
    onMessage: (message) => (message.type === "said" ? onSaid(message) : onLobby(message)),
    onLost(why) {
      isConnected = false;
      status.textContent = why;
    },
    onAway: (why) => (problem.textContent = why),
    resend: (id) =>
      unanswered.has(id) && socket.send({ type: "say", id, text: unanswered.get(id) }),
    onGoodbye(reason) {
      status.textContent = reason;
      input.disabled = send.disabled = true;
    },
  });

  function onLobby(message) {
    if (!isConnected) unanswered.forEach((text, id) => socket.send({ type: "say", id, text }));
    isConnected = true;
    status.textContent = "";
    if (shownPeople !== (shownPeople = JSON.stringify(message.people))) {
      fill(
        people,
        message.people.map((each) => person(each, me)),
      );
    }
    const wasAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
    lines.append(...message.chat.map(chatLine));
    latest = message.chat.at(-1)?.number ?? latest;
    while (lines.childElementCount > LINES_KEPT) lines.firstChild.remove();
    if (wasAtEnd) lines.scrollTop = lines.scrollHeight;
  }

  function onSaid({ id, error }) {
    problem.textContent = error ?? "";
    if (error) input.value ||= unanswered.get(id) ?? "";
    unanswered.delete(id);
  }

  function onsubmit(event) {
    event.preventDefault();
    const [id, text] = [newId(), input.value.trim()];
    problem.textContent = whyTooLong(text);
    if (!text || problem.textContent) return;
    input.value = "";
    unanswered.set(id, text);
    if (isConnected && socket.send({ type: "say", id, text })) socket.expectAnswer();
    lines.scrollTop = lines.scrollHeight;
  }

  const here = panel("person", "Here now", people);
  const chat = panel(
    "chat",
    "Chat",
    lines,
    status,
    problem,
    h("form.say", { onsubmit }, input, send),
  );
  here.classList.add("here-now");
  chat.classList.add("chat");
  return [here, chat];
}

function person({ id, name: text, playing, watchable }, me) {
  const watch = { href: `/watch/${encodeURIComponent(id)}`, "aria-label": `Watch ${text}` };
  const doing = playing ? `Playing ${playing}` : "In the lobby";
  return h(
    "li",
    {},
    avatar(text),
    h("span.who", {}, name(text), h("small", {}, id === me.id ? `${doing} (you)` : doing)),
    playing && watchable && id !== me.id && h("a.button.small", watch, icon("eye"), "Watch"),
  );
}

function chatLine({ name: speaker, text, at }) {
  const time = new Date(at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  const heading = h("span.speaker", {}, name(speaker), " ", h("time", { datetime: at }, time));
  return h("div.chat-line", {}, avatar(speaker), h("p", {}, heading, " ", h("bdi.said", {}, text)));
}

function avatar(text) {
  const letters = [...uncrowned(text)];
  const colour = letters.reduce((sum, letter) => sum + letter.codePointAt(0), 0) % AVATAR_COLOURS;
  const attributes = { "aria-hidden": "true", "--colour": `var(--stripe-${colour + 1})` };
  return h("span.avatar", attributes, letters[0]?.toUpperCase());
}
