"""The shipped pack, and what an author is told about a faulty one."""

import shutil

import pytest

from pentacade import games
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.packs.problems import BrokenPack
from pentacade.games.turkey import bots
from pentacade.games.turkey.race.entrant import house_entrant
from pentacade.games.turkey.race.updates import Pose
from pentacade.games.turkey.schema import pictures
from pentacade.games.turkey.schema.pack import TurkeyPack
from tests.support.turkey import shipped_pack


@pytest.fixture
def edited(tmp_path):
    def load(file, old, new):
        path = shutil.copytree(games.shipped_pack("turkey"), tmp_path / "pack") / file
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))
        return PackFolder(tmp_path / "pack").load(TurkeyPack)

    return load


def luminance(colour):
    channels = [value / 255 for value in bytes.fromhex(colour[1:])]
    linear = [it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def size(art_id):
    rows = shipped_pack().art[art_id].rows
    return len(rows[0]), len(rows)


def test_it_ships_eight_perks_and_a_dozen_different_house_birds():
    pack = shipped_pack()
    birds = [house_entrant(pack, bird) for bird in pack.house]
    assert len({bird.stats for bird in birds}) == 12
    assert all(bird.house and bird.stats.spent == 45 for bird in birds)
    assert {perk for bird in birds for perk in bird.perks} == set(pack.perks)
    assert len(pack.perks) == 8
    assert min(perk.price for perk in pack.perks.values()) <= 3
    assert not list(bots.audit(pack))


def test_every_pose_has_frames_of_one_size():
    assert set(pictures.POSE_FRAMES) == set(Pose.__args__)
    frames = [frame for frames in pictures.POSE_FRAMES.values() for frame in frames]
    assert {size(frame) for frame in frames} == {(16, 12)}
    assert {size(frame + pictures.TINY) for frame in frames} == {(8, 4)}
    assert size(pictures.PORTRAIT) == (24, 24)
    assert size(games.poster("turkey").pack.cover) == (48, 16)


def test_each_plumage_recolours_every_picture_of_a_turkey():
    pack = shipped_pack()
    for art_id in pictures.TURKEYS:
        plumed = [pack.art[pictures.plumed(art_id, plumage)] for plumage in pack.plumages]
        looks = {tuple(map(art.inks.get, art.pixels)) for art in plumed}
        assert len(looks) == len(pack.plumages)
    assert pack.plumage("tartan").id == "bronze"


def test_every_tone_can_be_read_on_both_grounds():
    for palette in (shipped_pack().theme.dark, shipped_pack().theme.light):
        inks = [ink for tone, ink in palette if tone not in ("paper", "panel", "rule")]
        for ground in (palette.paper, palette.panel):
            for ink in inks:
                darker, lighter = sorted(map(luminance, (ink, ground)))
                assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, ground)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("rules.toml", "[21.6, ", "[", "give 10 figures, one for each level, not 9"),
        ("rules.toml", "[21.6,", "[16.5,", "a bird must fly faster than it runs"),
        ("rules.toml", "wolf = 3", "wolf = nan", "expected a number from 0 to 100"),
        ("rules.toml", "wolf = 3", 'wolf = "lots"', "expected a number"),
        ("house.toml", "grace = 10", "grace = 10, luck = 1", "there is no stat 'luck'"),
        ("house.toml", "acceleration = 4", "acceleration = 9", "these come to 50"),
        ("house.toml", '= "ninja"', '= ["ninja", "tailgater", "dive-bomb"]', "at most 2 perks"),
        ("house.toml", "Eleven generations", "{winner}", "nothing fills {winner} here"),
        ("perks.toml", "does.redirect = {}", "does = {}", "give the perk an effect"),
        ("perks.toml", "does.redirect", "does.redirekt", "did you mean 'redirect'?"),
        ("stats.toml", "[stats.focus]", '[stats.luck]\nname="a"\ntext="b"\n[stats.focus]', "only"),
        ("commentary.toml", "\nduel =", "\ndual =", "unknown topic; did you mean 'duel'?"),
        ("commentary.toml", "Science said", "{other} said", "nothing fills {other} here"),
        ("art/wolf.toml", "[art.wolf-run-1]", "[art.dog]", "'wolf-run-1' is missing"),
    ],
)
def test_a_fault_is_named(edited, file, old, new, cause):
    with pytest.raises(BrokenPack) as broken:
        edited(file, old, new)
    assert cause in str(broken.value)


def test_a_level_that_is_worse_than_the_one_below_draws_a_warning(edited):
    (problem,) = bots.audit(edited("rules.toml", "tumble = [37, 33", "tumble = [37, 39"))
    assert (problem.cause, problem.warning) == ("level 2 is worse than level 1", True)
