"""Mob Quest's commands: the words for each, what it can be aimed at, and its rule."""

from pentacade.engine.adventure.rooms import STEPS
from pentacade.engine.commands import Command, Slot
from pentacade.engine.nouns import Noun
from pentacade.games.mobquest import attempts, campaign, hints, looking
from pentacade.games.mobquest.attempts import in_play
from pentacade.games.mobquest.campaign import between_stages, has_a_map
from pentacade.games.mobquest.turn import Turn

_ARROWS = {"north": "up", "south": "down", "east": "right", "west": "left"}
_DIRECTIONS = [Noun("direction", way, way, (way[0], _ARROWS[way])) for way in STEPS]
_THING = Slot(looking.examinable, "There is no {} in this stage.")


# A verb needed in mid-stage must not start with W, A, S, D or Z, which are keys then.
# fmt: off
COMMANDS: list[Command[Turn]] = [
    Command(
        "move", attempts.move, "Playing", "Step one square, which spends a turn.",
        usage="north south east west", synonyms=("go", "walk"), bare=True, guard=in_play,
        thing=Slot(lambda turn: _DIRECTIONS, "The mob can't go {}.", "Which way?"),
    ),
    Command(
        "undo", attempts.undo, "Playing", "Take back a move, or several: `undo 3`.",
        usage="undo [N]", synonyms=("u", "z", "back"), free_text=True,
    ),
    Command("restart", attempts.restart, "Playing", "Begin again.", synonyms=("r", "retry")),
    Command("hint", hints.hint, "Playing", "The next move of a win, or how far to undo."),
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
        "look", looking.look, "Looking", "Say where everything is.", synonyms=("l",), thing=_THING,
    ),
    Command(
        "examine", looking.examine, "Looking", "All about a monster, hero, item or ability.",
        usage="examine X", synonyms=("x", "look at", "inspect"),
        thing=Slot(_THING.nouns, _THING.missing, "Examine what?"),
    ),
    Command("legend", looking.show_legend, "Looking", "The figures of all that is left."),
    Command("grid", looking.show_grid, "Looking", "The stage as rows of characters."),
    Command(
        "kit", looking.show_skills, "Looking", "What you can learn, and what you have.",
        synonyms=("i", "inv", "inventory", "items", "skills", "abilities"),
    ),
    Command("prices", looking.show_shop, "Looking", "What this shop sells.", synonyms=("shop",)),

    Command(
        "map", campaign.show_map, "Campaign", "Leave the stage, for the world map.",
        synonyms=("m", "leave"), guard=has_a_map,
    ),
    Command(
        "stage", campaign.play_stage, "Campaign", "Play a stage, by number or by name.",
        usage="stage N", synonyms=("play",), guard=has_a_map,
        thing=Slot(campaign.stage_nouns, "There is no stage {}."),
    ),
    Command("next", campaign.choose_next, "Campaign", "Point at the next.", guard=between_stages),
    Command("previous", campaign.choose_next, "Campaign", "Point back.", guard=between_stages),
    Command("rewards", campaign.show_rewards, "Campaign", "What your total score has unlocked."),
]
# fmt: on
