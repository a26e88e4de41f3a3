/** Requests to the server. Whatever goes wrong, the error's message is a sentence for a person. */

export async function request(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  const options = method === "GET" ? {} : { method, headers, body: JSON.stringify(body ?? {}) };
  const response = await fetch(path, options).catch(() => {
    throw new Error("The arcade can't be reached. Check your connection, and try again.");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new Error(answer?.error ?? `The arcade answered with error ${response.status}. Try again.`);
}

/** @returns {Promise<import("./types.js").Look>} */
export async function lookOf(game) {
  return { game, ...(await request("GET", `/web/games/${encodeURIComponent(game)}/look`)) };
}

/** An id for a message. `crypto.randomUUID` is missing where the site is plain HTTP. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const LONGEST_LINE = 1000;

/** Why a typed line can't be sent, or "" if it can. */
export function whyTooLong(line) {
  if ([...line].length <= LONGEST_LINE) return "";
  return `That is too long. A line is at most ${LONGEST_LINE.toLocaleString("en")} characters.`;
}
