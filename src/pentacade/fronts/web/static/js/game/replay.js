/** The page on which a replay is watched: the game's own screen, over a transport. */

import { request } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { Screen } from "./screen.js";
import { Transport } from "./transport.js";

/** How many frames of the story come back after a jump. */
const RECALLED = 25;

export async function show(root) {
  const { look, player, speeds, frames } = await request("GET", "/web/replay");
  frames.forEach((frame, at) => (frame.view ??= frames[at - 1].view));

  const words = [h("span", {}, "Replay of "), h("bdi", {}, player)];
  const screen = new Screen(look, { tools: [h("p.watching", {}, icon("eye"), words)] });
  const transport = new Transport(frames, speeds, draw);
  screen.element.classList.add("replay");
  screen.element.append(transport.element);
  fill(root, screen.element);
  let shown = -1;
  transport.begin();

  function draw(at, { speed, isPlaying }) {
    const isNext = at === shown + 1;
    shown = at;
    try {
      if (!isNext) screen.story.clear();
      const first = isNext ? at : Math.max(0, at - RECALLED);
      screen.show({ view: atSpeed(frames[at].view, speed) });
      for (let told = first; told <= at; told++) tell(told);
      const { command, log, view } = frames[at];
      // A screen reader would fall ever further behind a replay that runs on.
      if (!isPlaying) screen.announce([...log, ...(command ? view.spoken : [])]);
      screen.setStatus("");
    } catch {
      screen.setStatus("This step is damaged, and can't be drawn.");
    }
  }

  function tell(at) {
    const { command, log, isNews, view } = frames[at];
    if (screen.hasShortStory && view.title !== frames[at - 1]?.view.title) screen.story.clear();
    if (!isNews) return screen.tell({ command, log });
    screen.tellNews(log);
    if (log.length) screen.story.catchUp();
  }
}

function atSpeed(view, speed) {
  const hurried = (block) => (block.glide ? { ...block, glide: block.glide / speed } : block);
  return { ...view, stage: view.stage.map(hurried) };
}
