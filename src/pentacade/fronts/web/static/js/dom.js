/** Building elements. A string is only ever text, so nothing that a player types becomes markup. */

/**
 * An element, as in `h("p.faint", { id: "x", "--share": 0.5, onclick }, "text", child)`.
 * Attributes and children that are false, null or undefined are left out.
 */
export function h(selector, attributes, ...children) {
  return build((tag) => document.createElement(tag), selector, attributes, children);
}

/** The same, in SVG's namespace. */
export function svg(selector, attributes, ...children) {
  const create = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  return build(create, selector, attributes, children);
}

function build(create, selector, attributes, children) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  if (classes.length) element.classList.add(...classes);
  set(element, attributes ?? {});
  fill(element, children);
  return element;
}

export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, value ?? null);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isAbsent(value)) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => !isAbsent(child)));
}

/** Sets an element's text, and disturbs nothing if that is its text already. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function isAbsent(value) {
  return value === false || value === null || value === undefined;
}

/** Plays one of the style sheets' animations, from its start even if it is playing now. */
export function animate(element, name) {
  delete element.dataset.playing;
  element.getBoundingClientRect();
  element.dataset.playing = name;
}

/** Adds an element that lasts as long as its own animation. */
export function flash(parent, element) {
  element.addEventListener("animationend", (event) => event.target === element && element.remove());
  parent.append(element);
}

/** Calls back when an element's size changes, in the next frame so that it may change sizes too. */
export function onResize(element, callback) {
  new ResizeObserver(() => requestAnimationFrame(() => callback())).observe(element);
}

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the viewer has asked that things not move. */
export function isStill() {
  return REDUCED_MOTION.matches;
}

/** Whether focusing a text field would bring up a keyboard on the screen. */
export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}
