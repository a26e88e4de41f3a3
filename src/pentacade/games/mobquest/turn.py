"""The context of one Mob Quest command: the engine's, with this game's documents by name."""

from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache

from pentacade.engine.context import Context, Player, World
from pentacade.engine.documents import damaged
from pentacade.engine.errors import Refusal
from pentacade.games.mobquest.documents import Attempt, Record, Snapshot
from pentacade.games.mobquest.rules import goals, options
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.moving import Step
from pentacade.games.mobquest.rules.state import State
from pentacade.games.mobquest.schema.catalogue import Reward
from pentacade.games.mobquest.schema.pack import MobQuestPack
from pentacade.games.mobquest.world import open_stages


class Turn(Context[MobQuestPack]):
    def __init__(self, pack: MobQuestPack, world: World, player: Player, now: datetime) -> None:
        super().__init__(pack, world, player, now)
        self.record = self.document(Record, player.id)

    @property
    def attempt(self) -> Attempt:
        if self.record.attempt is None:
            number = self.pack.numbers[self.record.chosen]
            way_in = "`continue`" if self.record.paused else f"`stage {number}`"
            raise Refusal(f"You are on the world map. Go into a stage first, with {way_in}.")
        return self.record.attempt

    @property
    def board(self) -> Board:
        return self.board_of(self.attempt.stage)

    @property
    def state(self) -> State:
        return self.attempt.state

    @property
    def outcome(self) -> goals.Outcome | None:
        """The attempt's, or None on the world map."""
        return goals.outcome(self.board, self.state) if self.record.attempt else None

    @property
    def total_score(self) -> int:
        """A stage that has left the pack keeps what it earned, so that no reward is taken back."""
        return sum(self.record.scores.values())

    @property
    def rewards(self) -> list[Reward]:
        total = self.total_score
        return [reward for reward in self.pack.rewards.values() if reward.score <= total]

    @property
    def open_stages(self) -> list[str]:
        return open_stages(self.pack, self.record.scores, self.record.bonuses)

    @property
    def unbeaten_stages(self) -> list[str]:
        return [stage for stage in self.open_stages if stage not in self.record.scores]

    @property
    def steps(self) -> Mapping[str, Step]:
        """Where each direction would lead. The view and the actions both ask."""
        return _steps(self.board, self.state)

    def board_of(self, stage: str) -> Board:
        return _board(self.pack, stage)

    def snapshot_id(self, depth: int) -> str:
        return f"{self.player.id}/{depth}"

    def state_at(self, depth: int) -> State:
        """The attempt as it was after so many commands."""
        snapshot = self.find(Snapshot, self.snapshot_id(depth))
        if snapshot is None:
            raise damaged(Snapshot, "it is missing")
        return snapshot.state


@lru_cache(maxsize=256)
def _board(pack: MobQuestPack, stage: str) -> Board:
    return Board(pack, pack.stages[stage])


@lru_cache(maxsize=8)
def _steps(board: Board, state: State) -> Mapping[str, Step]:
    return dict(options.steps(board, state)) if goals.outcome(board, state) == "playing" else {}
