/** The page on which another player's game is watched: their screen, with no controls. */

import { lookOf } from "../api.js";
import { fill, h } from "../dom.js";
import { enter } from "../door.js";
import { icon } from "../icons.js";
import { showNotice } from "../notice.js";
import { Socket } from "../socket.js";
import { Screen } from "./screen.js";

/** @param {import("../types.js").Arcade} arcade */
export async function show(root, arcade, account) {
  if (!(await enter(arcade))) return location.replace("/");
  const player = h("bdi");
  let screen, shownCabinet;
  /** A connection's first scene recalls the last few exchanges, and the rest only add to them. */
  let isFirstScene = true;
  // Fetching a game's look takes time, and what arrives meanwhile must wait its turn.
  let queue = Promise.resolve();
  const inTurn = (task) => (queue = queue.then(task).catch((error) => end(error.message)));

  const socket = new Socket({
    path: () => `/web/watch/${encodeURIComponent(account)}`,
    onMessage: (scene) => inTurn(() => draw(scene)),
    onLost: (status) =>
      inTurn(() => {
        isFirstScene = true;
        screen?.setStatus(status);
      }),
    onGoodbye: (reason) => inTurn(() => end(reason)),
  });

  function end(reason) {
    socket.close();
    showNotice(root, "Nothing to watch", reason);
  }

  async function draw({ cabinet, name, exchanges, view }) {
    if (cabinet !== shownCabinet) {
      const look = await lookOf(cabinet);
      const badge = h("p.watching", {}, icon("eye"), h("span", {}, "Watching "), player);
      screen = new Screen(look, { tools: [badge] });
      shownCabinet = cabinet;
      fill(root, screen.element);
    }
    player.textContent = name;
    screen.setStatus("");
    const isNewPlace = screen.show({ view });
    if (isFirstScene || (isNewPlace && screen.hasShortStory)) screen.story.clear();
    isFirstScene = false;
    for (const exchange of exchanges) screen.tell(exchange);
    screen.announce([...exchanges.flatMap(({ log }) => log), ...view.spoken]);
  }
}
