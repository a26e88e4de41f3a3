"""Mob Quest's commands: the words for each, what it can be aimed at, and its rule."""

from pentacade.engine.adventure.rooms import STEPS
from pentacade.engine.commands import Command, Slot
from pentacade.engine.nouns import Noun
from pentacade.games.mobquest import (
    attempts,
    campaign,
    examining,
    glossary,
    hints,
    looking,
    progress,
)
from pentacade.games.mobquest.attempts import in_play
from pentacade.games.mobquest.campaign import between_stages, has_a_map
from pentacade.games.mobquest.turn import Turn

_ARROWS = {"north": "up", "south": "down", "east": "right", "west": "left"}
_NAMES = {way: (way, way[0], _ARROWS[way]) for way in STEPS}
_DIRECTIONS = [Noun("direction", way, way, names[1:]) for way, names in _NAMES.items()]
_RUNS = [
    Noun(
        "direction",
        f"{way} {count}",
        f"{way} {count}",
        tuple(said for name in names for said in (f"{name} {count}", f"{count} {name}")),
        secret=True,
    )
    for way, names in _NAMES.items()
    for count in range(1, 10)
]
_THING = Slot(examining.examinable, "There is no {} here.")


# A verb needed in mid-stage must not start with W, A, S, D or Z, which are keys then.
# fmt: off
COMMANDS: list[Command[Turn]] = [
    Command(
        "move", attempts.move, "Playing", "Step one square, for a turn. Or several: `east 3`.",
        usage="north south east west", synonyms=("go", "walk"), bare=True, guard=in_play,
        thing=Slot(lambda turn: _DIRECTIONS + _RUNS, "The mob can't go {}.", "Which way?"),
    ),
    Command(
        "undo", attempts.undo, "Playing", "Take back a move, or several: `undo 3`.",
        usage="undo [N]", synonyms=("u", "z", "back"), free_text=True,
    ),
    Command(
        "restart", attempts.restart, "Playing", "Begin again.", synonyms=("r", "retry", "reset"),
    ),
    Command(
        "hint", hints.hint, "Playing",
        "The next move of a win, or how far to undo. `hint idea` is only a nudge.",
        usage="hint [idea|bonus]", synonyms=("clue", "stuck"),
        thing=Slot(hints.aims, "There is no hint on {}. Try `hint idea` or `hint bonus`."),
    ),
    Command(
        "learn", attempts.learn, "Playing", "Spend a skill point on an ability or a bonus.",
        usage="learn X", guard=in_play,
        thing=Slot(attempts.learnable, "Nobody here can teach {}. Try `kit`.", "Learn what?"),
    ),
    Command(
        "use", attempts.use, "Playing", "Use an ability, an item or a reward.",
        usage="use X", synonyms=("cast",), guard=in_play, catch_all=True,
        thing=Slot(
            lambda turn: [boon.noun for boon in attempts.to_hand(turn)],
            "You have no {} to use. `kit` lists what you have.", "Use what?",
        ),
    ),
    Command(
        "buy", attempts.buy, "Playing", "Buy an item at the shop that you stand on.",
        usage="buy X", guard=in_play,
        thing=Slot(attempts.for_sale, "There is no {} for sale on this square.", "Buy what?"),
    ),
    Command(
        "meet", glossary.meet, "Playing", "Never needed: step into whatever it is.",
        synonyms=(
            "attack", "fight", "hit", "kill", "recruit", "talk", "take", "get", "grab", "pick up",
        ),
        free_text=True, guard=in_play, listed=lambda turn: False,
    ),
    Command(
        "linger", glossary.linger, "Playing", "Never needed: nothing moves until you do.",
        synonyms=("wait", "pass"), listed=lambda turn: False,
    ),

    Command(
        "look", looking.look, "Looking", "Say where everything is.",
        synonyms=("l", "look around"), thing=_THING,
    ),
    Command(
        "examine", examining.examine, "Looking", "All about a piece, or any word on the screen.",
        usage="examine X", synonyms=("x", "look at", "inspect"),
        thing=Slot(_THING.nouns, _THING.missing, "Examine what?"),
    ),
    Command("legend", looking.show_legend, "Looking", "The figures of all that is left."),
    Command("grid", looking.show_grid, "Looking", "The stage as rows of characters."),
    Command(
        "kit", looking.show_kit, "Looking", "What you can learn, and what you have.",
        synonyms=("i", "inv", "inventory", "items", "skills", "abilities"),
    ),
    Command("prices", looking.show_shop, "Looking", "What this shop sells.", synonyms=("shop",)),
    Command(
        "goal", progress.show_goal, "Looking", "What is left to do.",
        synonyms=("goals", "quest", "quests", "journal", "objective", "bonus"),
    ),
    Command(
        "profile", progress.show_profile, "Looking", "How the mob and the campaign are doing.",
        synonyms=("stats", "status", "score"),
    ),
    Command(
        "rules", glossary.show_rules, "Looking", "How to play, in five lines.",
        synonyms=("how to play", "instructions"),
    ),

    Command(
        "map", campaign.show_map, "Campaign", "Go to the world map. Your attempt will keep.",
        synonyms=("m", "leave", "stages", "levels", "world map"),
    ),
    Command(
        "continue", campaign.carry_on, "Campaign", "Back to your attempt, or on to the next stage.",
        synonyms=("resume",), guard=has_a_map,
    ),
    Command(
        "stage", campaign.play_stage, "Campaign", "Play a stage, by number or by name.",
        usage="stage N", synonyms=("play", "play stage", "start", "begin", "level"),
        guard=has_a_map, thing=Slot(campaign.stage_nouns, "There is no stage {}."),
    ),
    Command(
        "next", campaign.choose_next, "Campaign", "Point at the next stage; after a win, play it.",
        synonyms=("next stage", "next level"), guard=between_stages,
    ),
    Command("previous", campaign.choose_previous, "Campaign", "Point back.", guard=between_stages),
    Command("rewards", campaign.show_rewards, "Campaign", "What your total score has unlocked."),
]
# fmt: on
