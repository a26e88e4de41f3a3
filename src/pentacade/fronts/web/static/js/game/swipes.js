/** A swipe across anything marked `data-swipes` presses the arrow key of its direction. */

const SHORTEST = 24;

export function listenForSwipes(element, press) {
  let start = null;
  element.addEventListener("pointerdown", (event) => {
    const counts = event.pointerType !== "mouse" && event.target.closest("[data-swipes]");
    start = counts && event.isPrimary ? event : null;
  });
  element.addEventListener("pointerup", (event) => {
    if (!start) return;
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    start = null;
    if (Math.hypot(x, y) < SHORTEST) return;
    if (Math.abs(x) > Math.abs(y)) press(x > 0 ? "right" : "left");
    else press(y > 0 ? "down" : "up");
  });
}
