/**
 * The shapes of what the server sends. Blocks are those of `engine/view.py`.
 *
 * @typedef {{url: string, alt: string, width: number, height: number}} Art
 * @typedef {{ink: string, ground: ?string, glyph: string, decor: string, art: ?string}} TileLook
 * @typedef {{dark: Object, light: Object, type: string, layout: string, texture: string}} Theme
 * @typedef {[step: number, length: number, plays: number | string]} Stroke
 * @typedef {{step: number, steps: number, voice: string, patterns: Object<string, Stroke[]>,
 *   bars: {melody: Stroke[], chords: number[][]}[]}} Score
 * @typedef {{transpose: number, pace: number, brightness: number, echo: number}} Air
 * @typedef {{game: string, title: string, theme: ?Theme, art: Object<string, Art>,
 *   tiles: Object<string, TileLook>, tunes: Object<string, Score>, airs: Object<string, Air>}} Look
 *
 * @typedef {[text: string, tone: string]} Span
 * @typedef {{type: string}} Block
 * @typedef {{command: string, label: string, group: string, key: ?string,
 *   featured: boolean}} Action
 * @typedef {{kind: "move" | "hit" | "mend", subject: string, amount: number}} Beat
 * @typedef {{mood: string, air: string, volume: number, switch: string}} Sound
 * @typedef {{title: string, status: Object, stage: Block[], side: Block[], spoken: Block[],
 *   keys: Object<string, string>, keys_help: string, music: string, own: string,
 *   chat: string, hand: ?Block, sound: ?Sound}} View
 * @typedef {{ok: boolean, log: Block[], view: View, actions: Action[], beats: Beat[],
 *   farewell: boolean}} Reply
 * @typedef {{command: string, log: Block[]}} Exchange
 *
 * @typedef {{id: string, name: string, guest: boolean, watchable: boolean, muted: boolean,
 *   has_password: boolean, has_token: boolean, has_discord: boolean,
 *   keys: {id: string, label: string}[]}} Me
 * @typedef {{name: string, text: string, earned: boolean}} Achievement
 * @typedef {{slot: number, summary: string, played: string}} Save
 * @typedef {{id: string, title: string, blurb: string, cover: ?Art, theme: ?Theme,
 *   extra: boolean, one_save: boolean, saves: Save[], achievements: Achievement[]}} Game
 * @typedef {{name: string, version: string, signup: "open" | "invite" | "closed", solo: boolean,
 *   ssh: ?string, me: ?Me, games: Game[]}} Arcade
 */

export {};
