/**
 * A double click has one effect. It is caught for the whole page, because the first click may put
 * a different button under the second. A third click and those after it are deliberate, and count.
 */

const DOUBLE_TAP_TIME = 250;
const DOUBLE_TAP_REACH = 16;
const CONTROLS = "a, button, [role=button], [data-command]";

export function ignoreDoubleClicks() {
  let isTouch = false;
  let last = { time: -Infinity, x: 0, y: 0, count: 0 };

  /** Not every browser counts taps. */
  function countTaps({ timeStamp: time, clientX: x, clientY: y }) {
    const isNear = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_REACH;
    const count = isNear && time - last.time < DOUBLE_TAP_TIME ? last.count + 1 : 1;
    last = { time, x, y, count };
    return count;
  }

  function guard(event) {
    if (!event.detail) return; // From the keyboard.
    const count = isTouch ? countTaps(event) : event.detail;
    // A thumb drums on a d-pad as a finger holds a key, and anyone steps a dial quickly.
    const mayRepeat = event.target.closest(isTouch ? "[data-repeats]" : "[data-repeats=always]");
    if (count === 2 && !mayRepeat && event.target.closest(CONTROLS)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
  addEventListener("click", guard, true);
}
