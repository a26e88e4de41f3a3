"""One arcade: a Discord user is a player like any other."""

from datetime import timedelta

from pentacade.store import accounts
from tests.support.released import RELEASED, restored
from tests.support.serving import PASSWORD, eventually


def code_of(member):
    return member.post("/web/account/discord", password=PASSWORD)["code"]


def saves_of(member):
    found = {game["id"]: game["saves"] for game in member.get("/web/arcade")["games"]}
    return {game: len(saves) for game, saves in found.items() if saves}


def test_a_name_that_is_taken_or_reserved_gets_a_number_and_opens_nobodys_saves(discord, server):
    server.member("Ann").play().command("buy soup")
    for name, given in (("Ann", "Ann"), ("admin", "Friend"), ("\u200b", "Friend")):
        (person := discord.person(name)).slash("play", game="sprq")
        stem, number = person.screen["embeds"][0]["footer"]["text"].split()[:2]
        assert (stem, number.isdecimal()) == (given, True)
        assert "$12" in person.sees


def test_link_keeps_both_sides_saves(discord, host, location):
    server, ann = host(db=location), discord.person("Ann")
    (site := server.member("Annabel")).play().command("buy 2 soup")
    ann.slash("play", game="mobquest")
    ann.slash("play", game="sprq")
    ann.do("buy soup")
    assert "You now play as Annabel" in ann.is_told("link", code=f" {code_of(site).upper()}")
    assert saves_of(site) == {"sprq": 2, "mobquest": 1}
    assert server.transact(lambda db: accounts.named(db, "Ann")) is None
    ann.press("examine thermos")
    assert "$11" in ann.sees
    assert "Annabel ·" in ann.sees
    ann.slash("play", game="sprq", slot=1)
    assert "$10" in ann.sees


def test_a_code_works_once_and_not_for_long(discord, server, ann):
    site = server.member("Annabel")
    stale = code_of(site)
    server.now += timedelta(minutes=11)
    assert "isn't right" in ann.is_told("link", code=stale)
    assert "Annabel" in ann.is_told("link", code=(code := code_of(site)))
    assert "isn't right" in discord.person("Bo").is_told("link", code=code)
    assert "make a code" in ann.is_told("link")


def test_guessing_at_codes_is_limited(discord, host):
    server, ann = host(limits={"failed_logins_per_address": 2}), discord.person("Ann")
    code = code_of(server.member("Annabel"))
    told = [ann.is_told("link", code=guess) for guess in ("one", "two", code)]
    assert "Too many wrong tries" in told[-1]


def test_a_code_takes_the_password(server):
    assert server.member().refused("/web/account/discord", password="wrong")[0] == 400


def test_unlinking_or_a_new_password_shuts_discord_out_and_keeps_the_saves(server, ann):
    site = server.member("Annabel")
    ways = (
        lambda: site.http.delete("/web/account/discord"),
        lambda: site.post("/web/account/password", old=PASSWORD, new="battery staple"),
    )
    for unlink in ways:
        ann.slash("link", code=code_of(site))
        ann.slash("play", game="sprq")
        assert site.get("/web/arcade")["me"]["has_discord"]
        unlink()
        assert not site.get("/web/arcade")["me"]["has_discord"]
        assert "That save is gone" in ann.press("← W").whispers[0]["content"]
    assert saves_of(site) == {"sprq": 1}


def test_a_closed_arcade_lets_in_only_those_who_link(discord, host):
    server, ann = host(signup="closed"), discord.person("Ann")
    assert "takes no new players" in ann.slash("play", game="sprq").whispers[0]["content"]
    server.admin(lambda admin: admin.add("Annabel", PASSWORD, None))
    ann.slash("link", code=code_of(server.login("Annabel")))
    ann.slash("play", game="sprq")
    assert "Annabel" in ann.sees


def test_a_ban_holds_on_discord_and_linking_is_no_way_round_it(server, ann):
    ann.slash("play", game="sprq")
    server.admin(lambda admin: admin.set_flag("Ann", "banned", True))
    assert "banned" in ann.press("← W").whispers[0]["content"]
    assert "banned" in ann.is_told("link", code=code_of(server.member("Annabel")))


def test_a_discord_player_trades_and_fights_beside_one_on_the_site(discord, host, village):
    village.edit("rules.toml", "money = 12", "money = 400")
    village.edit("rooms.toml", 'when = { flag = "gate-open" }, ', "")
    server = host(packs={"sprq": str(village.path)})
    ann, bo = discord.person("Ann"), server.member("Bo").play()
    ann.slash("play", game="sprq")
    ann.do("yes setmode coop")
    bo.command("yes setmode coop", "party Ann", "say hello there")
    eventually(lambda: "hello there" in ann.sees)
    ann.do("party Bo", "west", "buy 4 disk", "east", "trade Bo")
    bo.command("trade Ann", "offer $100")
    ann.do("offer 1 disk")
    ann.press("accept")
    accept = next(it for it in bo.command("look")["actions"] if it["command"].startswith("accept"))
    assert bo.command(accept["command"])["view"]["status"]["inventory"] == {"disk": 1}

    ann.do("north", "north")
    bo.command("north", "north")
    ann.do("use disk")
    bo.command("use disk")
    ann.do("use disk")
    assert bo.command("attack")["view"]["status"]["outcome"] == "won"
    eventually(lambda: "The village is saved" in ann.sees)


def test_a_released_account_button_and_race_night_go_on(discord, host, tmp_path):
    """It was dumped in the middle of a race. The stand-in gives out the same ids every time."""
    ann = discord.person("Ann")
    server = host(db=str(restored(RELEASED / "games/discord.sql", tmp_path)))
    ann.slash("play", game="sprq")
    click = ann.press_event("← W")
    click["data"]["custom_id"] = "pentacade:1152921504606846980:sprq:f29695b2:do:west"
    ann.send(click)
    assert "The Steam Clock" in ann.sees
    assert "$11" in ann.sees
    server.now += timedelta(minutes=11)
    eventually(lambda: "Race 1 is over" in str(discord.posted_in(discord.races)))
