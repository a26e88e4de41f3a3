"""The host's extra packs, on Discord."""

from tests.support.discord.reading import text_of
from tests.support.extras import lone_stage


def test_an_extra_is_picked_from_a_list_and_its_buttons_keep_to_its_saves(discord, host, village):
    village.edit("pack.toml", 'title = "The Village"', 'title = "The *Village* @everyone"')
    server, ann = host(extra_packs=[str(village.path)]), discord.person("Ann")
    ann.slash("play")
    ann.pick(*ann.options)
    assert "Market" in ann.do("west")
    market = ann.screen
    ann.slash("play", game="sprq")
    assert "Auntie's Kitchen" in ann.sees

    discord.restart(server, extra_packs=[])
    (refusal,) = ann.press("→ E", market).whispers
    assert refusal["flags"]
    assert "no longer in this arcade" in refusal["content"]
    discord.restart(server, extra_packs=[str(village.path)])
    ann.press("→ E", market)
    assert "A square with a well" in text_of(discord.messages[market["id"]])


def test_a_shared_prefix_goes_to_the_pack_that_was_played_last(discord, host, village):
    village.edit("pack.toml", "title =", 'prefix = "sp"\ntitle =')
    host(extra_packs=[str(village.path)])
    ann = discord.person("Ann").in_private()
    assert "Auntie's Kitchen" in ann.command("sp look")
    assert "Square" in ann.command("play the village")
    assert "Market" in ann.command("sp west")


def test_more_extras_than_a_list_holds_can_all_be_reached(discord, host, tmp_path):
    names = [*(f"Ford {number}" for number in range(25)), "Long" * 30]
    host(extra_packs=[lone_stage(tmp_path, name) for name in names])
    (ann := discord.person("Ann")).slash("play")
    assert [option["label"] for option in ann.options] == names[:25]
    ann.press("More games (1/2)")
    (last,) = ann.options
    ann.pick(last)
    assert "LongLong" in ann.sees

    assert len(ann.completions("", "play", "game")) == 25
    assert ann.completions("long", "play", "game") == [last["value"]]
    ann.slash("play", game=ann.completions("24 FORD", "play", "game")[0])
    assert "Ford 24" in ann.sees
