"""Between stages: the world map, scores, secret paths and rewards."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.game import Board
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed
from pentacade.engine.view import Span, Table
from pentacade.games.mobquest import looking, progress, words
from pentacade.games.mobquest.documents import Attempt
from pentacade.games.mobquest.rules import goals
from pentacade.games.mobquest.turn import Turn

TOTALS = Board("total", "Highest total score", "points")


def has_a_map(turn: Turn) -> None:
    if not turn.pack.campaign:
        raise Refusal("This stage stands alone, with no world map. You can `restart` it.")


def between_stages(turn: Turn) -> None:
    has_a_map(turn)
    if turn.outcome == "playing":
        raise Refusal("That is for the world map. `map` leaves this stage.")


def stage_nouns(turn: Turn) -> list[Noun]:
    """Named by number. A locked stage can be typed, to hear what opens it."""
    open_stages = turn.open_stages
    return [
        Noun("stage", stage, str(number), (turn.pack.stages[stage].name,), stage not in open_stages)
        for stage, number in turn.pack.numbers.items()
    ]


def play_stage(turn: Turn, order: Order) -> None:
    stage = order.noun.id if order.picks else turn.record.chosen
    if stage not in turn.open_stages:
        stop = turn.pack.route[stage]
        before = listed((f"stage {turn.pack.numbers[id]}" for id in stop.after), "or")
        raise Refusal(f"Win {before} first." if before else "No path to that one has been found.")
    begin(turn, stage)


def begin(turn: Turn, stage_id: str) -> None:
    record, board = turn.record, turn.board_of(stage_id)
    record.attempt, record.chosen = Attempt(stage_id, board.digest(), board.start), stage_id
    record.paused = None  # The new attempt writes over its snapshots.
    turn.narrate(board.stage.intro)


def show_map(turn: Turn, order: Order) -> None:
    """A stage that stands alone is its own map."""
    if not turn.pack.campaign:
        looking.show_grid(turn, order)
        return
    _leave(turn)
    if paused := turn.record.paused:
        number = turn.pack.numbers[paused.stage]
        turn.say(f"The mob will wait. `continue` goes back to stage {number}, just as you left it.")
    else:
        turn.say(progress.whats_next(turn))


def _leave(turn: Turn) -> None:
    record = turn.record
    if record.attempt and record.attempt.depth and turn.outcome != "won":
        record.paused = record.attempt
    record.attempt = None


def carry_on(turn: Turn, order: Order) -> None:
    """Back to a paused attempt, or else on to the stage under the cursor."""
    record = turn.record
    if turn.outcome in ("playing", "lost"):
        raise Refusal("You are in a stage already. `goal` says what is left to do.")
    if paused := record.paused:
        record.attempt, record.paused, record.chosen = paused, None, paused.stage
        turn.say(f"The meeting resumes, at turn {paused.state.turn}.", tone="faint")
    else:
        begin(turn, record.chosen)


def choose_next(turn: Turn, order: Order) -> None:
    """Straight after a win, `next` means the next stage. Otherwise it moves the map's cursor."""
    if turn.outcome == "won" and turn.unbeaten_stages:
        begin(turn, turn.record.chosen)
    else:
        _move_cursor(turn, 1)


def choose_previous(turn: Turn, order: Order) -> None:
    _move_cursor(turn, -1)


def _move_cursor(turn: Turn, by: int) -> None:
    _leave(turn)
    stages = turn.open_stages
    turn.record.chosen = stages[(stages.index(turn.record.chosen) + by) % len(stages)]


def celebrate(turn: Turn) -> None:
    """A win is recorded at once, and undoing it doesn't take it back."""
    pack, record, board, state = turn.pack, turn.record, turn.board, turn.state
    stage = turn.attempt.stage
    was_open, had_rewards, is_first_win = turn.open_stages, turn.rewards, stage not in record.scores
    score = goals.score(board, state)
    record.scores[stage] = max(score, record.scores.get(stage, 0))
    turn.post_score(TOTALS.id, turn.total_score)

    turn.narrate(board.stage.outro, "good")
    par = f" Par {board.stage.par}." if board.stage.par is not None else ""
    parts = ", ".join(f"{name} {n}" for name, n in goals.score_parts(board, state).items() if n)
    turn.say(Span(f"Won! Score {score}.{par} ", "title"), Span(f"({parts})", "faint"), tight=True)
    if goals.has_bonus(board, state):
        record.bonuses.add(stage)
    elif board.stage.bonus and stage not in record.bonuses:
        turn.say(
            f"The bonus is still to get: {words.bonus(board)}. `hint bonus` can help.",
            tone="faint",
            tight=True,
        )

    opened = [id for id in turn.open_stages if id not in was_open]
    for secret in (id for id in opened if pack.route[id].secret_of == stage):
        turn.say(f"A secret path opens, to {pack.stages[secret].name}!", tone="title", tight=True)
    for reward in (reward for reward in turn.rewards if reward not in had_rewards):
        news = f"A reward, for good: {reward.name}. {reward.text} `use {reward.name}` in any stage."
        turn.say(news, tone="title", tight=True)
    record.chosen = next(iter(opened or turn.unbeaten_stages), stage)
    if pack.campaign and pack.campaign.final == stage and is_first_win:
        turn.narrate_ending(pack.campaign.ending)


def show_rewards(turn: Turn, order: Order) -> None:
    rows = [
        (
            Span(reward.name, "command" if reward in turn.rewards else "faint"),
            Span(reward.text + ("" if reward in turn.rewards else f" Needs {reward.score}.")),
        )
        for reward in turn.pack.rewards.values()
    ]
    turn.log.append(Table(f"Rewards (total score {turn.total_score})", rows, "None here."))
    if rows:
        turn.say("You may `use` one in each attempt. No stage needs any.", tone="faint", tight=True)


def catch_up(turn: Turn) -> None:
    """Bring a save into line with a pack that has been edited."""
    pack, record = turn.pack, turn.record
    record.scores = {pack.current_id("stages", id): score for id, score in record.scores.items()}
    record.bonuses = {pack.current_id("stages", id) for id in record.bonuses}
    if attempt := record.attempt:
        attempt.stage = pack.current_id("stages", attempt.stage)
        if attempt.stage not in pack.stages:
            turn.say("The stage that you were playing is no longer in this pack.", tone="warning")
            record.attempt = None
        elif attempt.digest != turn.board.digest():
            turn.say("This stage has been edited, so your attempt starts again.", tone="warning")
            record.attempt = Attempt(attempt.stage, turn.board.digest(), turn.board.start)
    if paused := record.paused:
        paused.stage = pack.current_id("stages", paused.stage)
        if (
            paused.stage not in turn.open_stages
            or paused.digest != turn.board_of(paused.stage).digest()
        ):
            turn.say(
                "The stage that you left has been edited, so that attempt is over.", tone="warning"
            )
            record.paused = None
    if record.chosen not in turn.open_stages:
        record.chosen = turn.open_stages[0]
    if not pack.campaign and not record.attempt:
        begin(turn, record.chosen)
