"""A game's screen, but for its command line: title, stage, story, side panel and suggestions."""

from collections.abc import Sequence
from time import monotonic
from typing import TypeGuard

from pentacade.engine.view import (
    Action,
    Block,
    Countdown,
    Meters,
    Picture,
    Reply,
    TileGrid,
    Track,
    WorldMap,
)
from pentacade.fronts.terminal.blocks import Painter
from pentacade.fronts.terminal.canvas import (
    Line,
    beside,
    box,
    centred,
    fit,
    length,
    spread,
    toned,
)
from pentacade.fronts.terminal.hands import draw_hand
from pentacade.fronts.terminal.pictures import draw_art
from pentacade.fronts.terminal.side_panel import draw_side
from pentacade.fronts.terminal.story import Story
from pentacade.fronts.terminal.tracks import Shot
from pentacade.fronts.text import plain_text

PANEL = "class:panel"

_KEY_NAMES = {"enter": "Enter", "left": "←", "right": "→", "up": "↑", "down": "↓"}

_SIDE_FROM = 70
"""In a narrower window the side panel shrinks to one line of meters."""
_NARROWEST_SIDE = 28
_WIDEST_STORY = 84
_STORY_UNDER_A_BOARD = 5
_STORY_UNDER_A_TRACK = 8
_TEXT_BESIDE_A_PICTURE = 26
_MOST_CRAMPED_PAGES = 2
"""A longer answer to a question takes the place of the board or the hand."""


class PlayScreen:
    def __init__(
        self,
        game_title: str,
        painter: Painter,
        opening: Reply,
        keys: str = "help · Tab completes · PgUp scrolls",
    ) -> None:
        self._keys = keys
        self._game_title = game_title
        self._painter = painter
        self.story = Story(painter)
        self.reply = opening
        self.story.add("", opening.log)
        self._staged_at = monotonic()
        self._is_reading = False
        """Whether the last command only asked something, and left stage and hand as they were."""
        self._is_cleared = False
        """Whether they were last drawn put away, for the sake of its answer."""
        self._still: dict[tuple[int, int, int], list[Line]] = {}

    def show(self, reply: Reply, command: str = "", *, is_news: bool = False) -> None:
        is_new_scene = reply.view.title != self.reply.view.title
        # A finish is read from its first line, where other news only joins the end of the story.
        is_news = is_news and not (is_new_scene and self._shot)
        if is_restaged := reply.view.stage != self.reply.view.stage:
            self._staged_at = monotonic()
        has_moved = is_restaged or reply.view.hand != self.reply.view.hand
        if has_moved or not is_news:
            self._is_reading = bool(command) and not has_moved
        self.reply, self._still = reply, {}
        if command or reply.log:
            self.story.add(command, reply.log, is_news=is_news)
            if is_new_scene and self._has_board:
                self.story.clear_page()

    def read_on(self) -> bool:
        """Turns the page, or after the last brings back what made way. False if neither was due."""
        if not self.story.has_more:
            if not self._is_cleared:
                return False
            self._is_reading = self._is_cleared = False
        self.story.turn_page(1)
        return True

    @property
    def _has_board(self) -> bool:
        return any(isinstance(block, TileGrid | WorldMap) for block in self.reply.view.stage)

    @property
    def _shot(self) -> Shot | None:
        track = next((block for block in self.reply.view.stage if isinstance(block, Track)), None)
        return Shot(track, monotonic() - self._staged_at) if track else None

    def stays_fresh_for(self) -> float | None:
        """The seconds until it would be drawn differently with nothing new to show, if ever."""
        if shot := self._shot:
            return 0 if shot.is_moving else None
        return 1 if any(isinstance(block, Countdown) for block in self.reply.view.side) else None

    def draw(self, columns: int, rows: int) -> list[Line]:
        """Every key that is typed asks for a frame, so one in which nothing moves is kept."""
        if self.stays_fresh_for() is not None:
            return self._frame(columns, rows)
        if (key := (columns, rows, self.story.changes)) not in self._still:
            self._still = {key: self._frame(columns, rows)}
        return [*self._still[key]]

    def _frame(self, columns: int, rows: int) -> list[Line]:
        self._is_cleared = False
        if shot := self._shot:
            return self._race(shot, columns, rows)
        has_side = columns >= _SIDE_FROM
        side = max(_NARROWEST_SIDE, columns * 7 // 20, columns - _WIDEST_STORY) if has_side else 0
        if has_side and self._has_board:
            side = max(_NARROWEST_SIDE + 3, columns // 4)
        top = [self._title_bar(columns)]
        if not has_side:
            meters = plain_text(b for b in self.reply.view.side if isinstance(b, Meters))
            top += box([[toned("plain", meters)]], columns, 1, PANEL)
        # Under a board they keep to one row, or it would change size as they came and went.
        bottom = self._suggestions(columns, 2 if rows >= 20 and not self._has_board else 1)
        height = rows - len(top) - len(bottom)
        hand = self._hand(columns, height // 2)
        props = self._props(columns - side, height - len(hand))
        page = max(1, height - len(hand) - len(props))
        is_cramped = self.story.newest_height(columns - side - 2) > _MOST_CRAMPED_PAGES * page
        if self._is_reading and is_cramped and (hand or self._has_board):
            self._is_cleared, props = True, []
            bottom = box(
                [[toned("title", "Enter "), toned("faint", "to go on")]], columns, 1, PANEL
            )
        else:
            bottom = hand + bottom
        height = rows - len(top) - len(bottom)
        body = self._main(props, columns - side, height)
        if has_side:
            border = [[toned("rule", "│")]] * height if not self._painter.art else []
            room = side - 2 - bool(border)
            lines = draw_side(self._painter, self.reply, room, height)
            if not self._picture_on_stage(columns - side, height):
                picture = self._picture(room, height - len(lines) - 1, largest=1)
                lines += [[], *(centred(line, room) for line in picture)]
            panel = box(lines, side - bool(border), height, PANEL)
            body = beside(body, beside(border, panel))
        return top + body + bottom

    def _race(self, shot: Shot, columns: int, rows: int) -> list[Line]:
        """A track needs the whole width, so there is no side panel."""
        bottom = self._suggestions(columns, 1)
        story = max(rows // 4, _STORY_UNDER_A_TRACK if rows >= 22 else 3)
        track = self._painter.tracks.draw(shot, self.reply.view.own, columns, rows - 2 - story)
        top = [self._title_bar(columns), *track]
        left = rows - len(top) - len(bottom)
        return top + box(self.story.window(columns - 2, left), columns, left) + bottom

    def _hand(self, columns: int, rows: int) -> list[Line]:
        if not (hand := self.reply.view.hand):
            return []
        keys = {action.command: action.key for action in self.reply.actions if action.key}
        drawn = draw_hand(hand, keys, columns - 2, rows)
        return box(drawn, columns, len(drawn))

    def _title_bar(self, columns: int) -> Line:
        """A terminal plays no music, so it names the mood."""
        view = self.reply.view
        title = [("", f" {self._game_title}  ·  {view.title}")]
        keys = [("nobold", f"♪ {view.sound.mood} · help " if view.sound else f"{self._keys} ")]
        return fit(spread(title, keys, columns), columns, "class:bar")

    def _main(self, drawn: list[Line], columns: int, rows: int) -> list[Line]:
        """The stage, or else scenery, over the story. Scenery gives way to a long reply."""
        backdrops = [block for block in self.reply.view.stage if _is_backdrop(block)]
        if not drawn and backdrops and (art := self._painter.art.get(backdrops[0].art)):
            scenery = draw_art(art, across=columns, scale=2 if rows >= 44 else 1)
            fits = rows - self.story.newest_height(columns - 2) >= len(scenery)
            drawn = scenery if fits and rows >= 4 * len(scenery) else []
        rows -= len(drawn)
        margin = int(rows >= self.story.newest_height(columns - 2) + 2)
        gap: list[Line] = [[]] * margin
        return drawn + box(gap + self.story.window(columns - 2, rows - 2 * margin), columns, rows)

    def _props(self, columns: int, rows: int) -> list[Line]:
        """The stage less its scenery: a picture, if one fits, with the other blocks beside it."""
        blocks = [block for block in self.reply.view.stage if not _is_backdrop(block)]
        if self._is_only_a_picture(blocks):
            return []
        if isinstance(board := blocks[-1], TileGrid | WorldMap):
            return self._board(blocks[:-1], board, columns, rows)
        picture = self._picture_on_stage(columns, rows)
        taken = length(picture[0]) + 2 if picture else 0
        text = [
            line
            for block in blocks
            if not isinstance(block, Picture)
            for line in self._painter.draw(block, columns - 2 - taken, self.reply.beats)
        ]
        if picture:
            text = beside(picture, [[]] * ((len(picture) - len(text)) // 2) + text, gap=2)
        if not self._painter.art:
            text.append([toned("rule", "─" * (columns - 2))])
        return box(text, columns, min(len(text), rows // 2), PANEL)

    @staticmethod
    def _is_only_a_picture(blocks: Sequence[Block]) -> bool:
        """Such a stage is shown in the side panel, to leave the story all the room."""
        return all(isinstance(block, Picture) for block in blocks)

    def _picture_on_stage(self, columns: int, rows: int) -> list[Line]:
        if self._is_only_a_picture(self.reply.view.stage):
            return []
        largest = 2 if rows >= 36 and columns >= 76 else 1
        return self._picture(columns - 4 - _TEXT_BESIDE_A_PICTURE, rows // 2 - 2, largest)

    def _picture(self, columns: int, rows: int, largest: int) -> list[Line]:
        """The stage's subject, as large as will fit. None, if none will."""
        pictures = (b for b in self.reply.view.stage if isinstance(b, Picture) and not b.backdrop)
        if art := next((self._painter.art.get(picture.art) for picture in pictures), None):
            for scale in range(largest, 0, -1):
                if len(art.rows[0]) * scale <= columns and len(art.rows) * scale <= 2 * rows:
                    return draw_art(art, scale=scale)
        return []

    def _board(
        self, captions: Sequence[Block], board: TileGrid | WorldMap, columns: int, rows: int
    ) -> list[Line]:
        """A board takes all the room that it can use, and leaves the story a few lines."""
        lines = [line for block in captions for line in self._painter.draw(block, columns - 2)]
        story = max(rows // 5, _STORY_UNDER_A_BOARD if rows >= 16 else 2)
        drawn = self._painter.board(
            board, columns - 2, max(1, rows - story - len(lines)), self.reply.beats
        )
        lines += [centred(line, columns - 2) for line in drawn]
        return box(lines, columns, min(len(lines), rows - 1))

    def _suggestions(self, columns: int, rows: int) -> list[Line]:
        """As many of the featured actions as fit."""
        lines: list[Line] = [[]]
        for chip in map(_chip, (a for a in self.reply.actions if a.featured and not a.secret)):
            if lines[-1] and length(lines[-1]) + length(chip) + 3 > columns - 2:
                lines.append([])
            lines[-1] += [toned("rule", " │ "), *chip] if lines[-1] else chip
        return box(lines, columns, min(rows, len(lines)), PANEL)


def _is_backdrop(block: Block) -> TypeGuard[Picture]:
    return isinstance(block, Picture) and block.backdrop


def _chip(action: Action) -> Line:
    """Any key, then the part to type, standing out from any figures after it."""
    key = [toned("title", f"{_KEY_NAMES.get(action.key, action.key)} ")] if action.key else []
    typed = action.command if action.label.startswith(action.command) else action.label
    return [*key, toned("command nobold", typed), toned("faint", action.label.removeprefix(typed))]
