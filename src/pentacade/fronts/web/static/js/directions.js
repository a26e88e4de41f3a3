/** The four ways to go, and the command that goes each way now. */

export const DIRECTIONS = [
  { name: "north", arrow: "up", x: 0, y: -1 },
  { name: "west", arrow: "left", x: -1, y: 0 },
  { name: "south", arrow: "down", x: 0, y: 1 },
  { name: "east", arrow: "right", x: 1, y: 0 },
];

export function direction(name) {
  return DIRECTIONS.find((each) => each.name === name);
}

/**
 * An arrow key's command, or else the action named for the direction. One that isn't `open` is not
 * among the actions: it may be refused, and say why.
 *
 * @returns {{command: string | undefined, isOpen: boolean, isKey: boolean}}
 */
export function step({ name, arrow }, { view, actions }) {
  const keyed = actions.find(({ key }) => key === arrow)?.command ?? view.keys[arrow];
  const isOpen = actions.some(({ command }) => command === (keyed ?? name));
  return { command: keyed ?? (isOpen ? name : undefined), isOpen, isKey: Boolean(keyed) };
}
