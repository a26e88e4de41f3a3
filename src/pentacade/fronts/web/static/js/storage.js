/** What this browser remembers. Where storage is forbidden, it lasts as long as the page. */

const fallback = new Map();

export function recall(name) {
  try {
    return localStorage.getItem(`pentacade.${name}`);
  } catch {
    return fallback.get(name) ?? null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`pentacade.${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}
