"""A server's league: real accounts, real sockets and a real store, on a fake clock."""

import json
from datetime import datetime, timedelta

import pytest
from sqlalchemy import select, update

from pentacade.games.turkey.meeting import heats
from pentacade.store import schema
from tests.support.serving import PASSWORD, eventually, words_in

NAMES = ("Ann", "Bob", "Cat", "Dev", "Eve")
ALWAYS = {"turkey": {"windows": "always"}}
NO_HOUSE = {"turkey": {"house_wait": "never"}}


def utc(text):
    return datetime.fromisoformat(f"{text}Z")


class Fair:
    """Everyone's sockets, by name, which are opened again whenever the clock leaps."""

    def __init__(self, server, names=NAMES, now="2027-01-05 19:00"):
        self.server = server
        server.now = utc(now)
        self.clients = {name: server.member(name) for name in names}
        self.connect()

    def __getitem__(self, name):
        return self.sockets[name]

    def connect(self):
        self.sockets = {name: client.play("turkey") for name, client in self.clients.items()}

    def queue(self, *names):
        return [self[name].command("queue") for name in names or NAMES][-1]

    def wait(self, seconds):
        self.server.now += timedelta(seconds=seconds)

    def view(self, name="Ann"):
        return self[name].command("look")["view"]

    def each(self, key):
        return [self.view(name)["status"][key] for name in self.sockets]

    def rows(self, table):
        return self.server.transact(lambda db: set(db.execute(select(table))))

    def heat(self, number):
        key = ("heat", str(number))
        found = [row for row in self.rows(schema.documents) if (row.kind, row.id) == key]
        return json.loads(found[0].body) if found else {}


def test_five_accounts_queue_race_chat_and_are_paid_once(serve, location):
    fair = Fair(serve(db=location))
    assert "4 of 5" in words_in(fair.queue(*NAMES[:4]))
    assert fair.each("state") == ["queued"] * 4 + ["idle"]
    assert "is in the pool" in words_in(fair["Ann"].command("set focus 1"))
    fair.queue("Eve")
    fair["Ann"].hears("They're at the line!")
    fair.wait(300)
    assert fair.each("update") == [60] * 5
    fair["Bob"].command("say <b>run</b>, you casserole")
    fair["Cat"].hears("Bob: <b>run</b>, you casserole")
    assert "everyone sees it at the same pace" in words_in(fair["Ann"].command("skip"))
    fair.wait(300)
    for name in NAMES:
        fair[name].hears("Race 1 pays 1 CluckBuck")
    fair.wait(600)
    assert fair.each("cluckbucks") == fair.each("races") == [1] * 5
    assert fair.each("state") == ["idle"] * 5
    assert sorted(fair.each("wins")) == [0, 0, 0, 0, 1]


def test_a_restart_in_mid_race_shows_the_same_update(serve):
    fair = Fair(server := serve())
    fair.queue()
    fair.wait(222)
    before = fair.view()["stage"]
    server.stop()
    server.start()
    fair.connect()
    assert fair.view()["stage"] == before
    fair.wait(378)
    assert fair.each("cluckbucks") == [1] * 5


def test_a_race_that_ends_with_the_server_down_is_paid_once_with_nobody_there(serve, location):
    fair = Fair(server := serve(db=location))
    fair.queue()
    for _ in range(2):
        server.stop()
        fair.wait(3600)
        server.start()
        eventually(lambda: "result" in fair.heat(1))
    fair.connect()
    assert "You have 1." in words_in(fair["Dev"].opened)
    assert fair.each("cluckbucks") == [1] * 5


@pytest.mark.parametrize(
    ("evening", "opening"),
    [("2027-03-14 04:30", "2027-03-14 18:00"), ("2027-11-07 03:30", "2027-11-07 19:00")],
)
def test_a_full_pool_waits_overnight_for_two_oclock_as_the_clocks_change(serve, evening, opening):
    fair = Fair(serve(), now=evening)
    assert "off by 14:00" in words_in(fair.queue())
    (countdown,) = (block for block in fair.view()["side"] if block["type"] == "countdown")
    assert datetime.fromisoformat(countdown["until"]) == utc(opening)
    fair.server.now = utc(opening) - timedelta(seconds=1)
    assert fair.each("state") == ["queued"] * 5
    fair.wait(1)
    assert fair.each("state") == ["racing"] * 5
    fair.wait(600)
    assert fair.each("cluckbucks") == [1] * 5


def test_a_race_outlasts_its_window_and_the_pool_is_kept_for_the_next(serve):
    fair = Fair(serve(), (*NAMES, "Fay"), now="2027-01-05 21:59")
    fair.queue(*NAMES, "Fay")
    fair.wait(600)
    assert fair.each("cluckbucks") == [1] * 5 + [0]
    assert fair.each("state")[-1] == "queued"
    fair.server.now = utc("2027-01-06 01:00")
    assert fair.each("state")[-1] == "racing"


def test_the_months_winner_is_crowned_in_every_game_until_the_next(serve, location):
    fair = Fair(serve(db=location), now="2027-02-01 03:00")  # Still January in New York.

    def champion_after_a_race(month_ends):
        wins = fair.each("wins")
        fair.queue()
        fair.wait(600)
        winner = next(n for n, a, b in zip(NAMES, wins, fair.each("wins"), strict=True) if b > a)
        fair.server.now = utc(month_ends) - timedelta(seconds=1)
        crowned_before = crowned()
        fair.wait(1)
        fair.view()
        return winner, crowned_before

    def crowned():
        said = {name: words_in(fair[name].command("say hi")) for name in NAMES}
        return [name for name in NAMES if f"{name} ♛: hi" in said[name]]

    january, before = champion_after_a_race("2027-02-01 05:00")
    assert (before, crowned()) == ([], [january])
    assert "won January 2027, with 1 win" in words_in(fair["Ann"].command("standings"))
    lobby = fair.clients[january].socket("/web/lobby")
    lobby.say("hello")
    lobby.hears(f"{january} ♛: hello")
    other = fair.clients[next(name for name in NAMES if name != january)].play("sprq")
    fair.clients[january].play("sprq").command("say hello")
    other.hears(f"{january} ♛ says")

    fair.server.now = utc("2027-02-28 19:00")
    february, before = champion_after_a_race("2027-03-01 05:00")
    assert (before, crowned()) == ([january], [february])


def test_whoever_was_away_at_a_seasons_end_is_told_of_it_once(serve):
    fair = Fair(serve(), now="2027-01-31 19:00")
    fair.queue()
    fair.wait(600)
    winner = NAMES[fair.each("wins").index(1)]
    loser = next(name for name in NAMES if name != winner)
    assert "the last day" in json.dumps(fair[winner].command("standings")["log"])
    assert "has 1 win so far" in words_in(fair[winner].command("goal"))
    fair.wait(86400)
    fair.view()
    fair.connect()
    assert "The crown is yours" in words_in(fair[winner].opened)
    assert f"{winner} ♛ won January 2027" in words_in(fair[loser].opened)
    assert "has 0 wins so far" in words_in(fair[winner].command("goal"))
    assert "won January" not in words_in(fair.clients[loser].play("turkey").opened["reply"])


def test_the_crowd_hears_tips_and_cheers_and_each_is_given_their_own_achievements(serve):
    fair = Fair(serve(), (*NAMES, "Fay"))
    fair["Bob"].command("name Pudding `quit`")
    fair.queue()
    fay = fair["Fay"]
    fay.command("watch")
    assert "entered by Bob" in words_in(fay.command("x pudding"))
    assert "quit" not in words_in(fay.command("x puddin1"))
    fay.command("tip bob")
    fair["Ann"].hears("Fay tips Pudding `quit`.")
    fay.command("cheer")
    fair["Ann"].hears("Fay: ")
    fair.wait(600)
    fay.hears("You tipped Pudding")
    fair.wait(8)
    earned = ["★ Nobody's Dinner" in words_in(fair[name].command("trophies")) for name in NAMES]
    assert earned == [wins == 1 for wins in fair.each("wins")[:5]]


def test_the_hours_are_given_in_plain_words(serve):
    ann = Fair(serve(), ["Ann"], now="2027-01-05 12:00")["Ann"]
    schedule = words_in(ann.command("schedule"))
    assert "20:00 to 23:00, New York time" in schedule
    assert "after 2 minutes" in schedule
    assert "The track is shut" in words_in(ann.command("hint"))


def test_between_start_and_finish_nothing_is_written_and_nothing_is_given_away(serve):
    fair = Fair(serve())
    fair.queue()
    who_is_online = (schema.presence, schema.accounts, schema.credentials)
    kept = [table for table in schema.metadata.tables.values() if table not in who_is_online]
    at_the_start = [fair.rows(table) for table in kept]
    for number in (1, 2, 60, 119):
        fair.server.now = utc("2027-01-05 19:00") + timedelta(seconds=5 * number + 4)
        fair["Ann"].until(lambda it: it["reply"]["view"]["status"]["update"] == number)  # noqa: B023
        assert max(moments_in(fair["Ann"].heard)) == number
    assert [fair.rows(table) for table in kept] == at_the_start
    assert "result" not in fair.heat(1)
    fair["Ann"].command("field", "results", "form", "replay 1", "watch 1", "faster", "look")
    everything = json.dumps([fair["Ann"].heard, fair.clients["Ann"].get("/web/account/export")])
    assert max(moments_in(fair["Ann"].heard)) == 119
    assert str(fair.heat(1)["seed"]) not in everything
    assert "The result of" not in everything


def moments_in(messages):
    stages = (message["reply"]["view"]["stage"] for message in messages if "reply" in message)
    return [block["moment"] for stage in stages for block in stage if block["type"] == "track"]


def test_house_birds_fill_the_pool_after_the_wait_and_stay_off_the_board(serve):
    fair = Fair(serve(games=ALWAYS), ["Ann"])
    for _ in range(4):
        fair.queue("Ann")
        fair.wait(119)
        assert fair.each("state") == ["queued"]
        fair.wait(1)
        (track,) = fair.view()["stage"]
        assert [racer["owner"] for racer in track["racers"]].count("house bird") == 4
        fair.wait(600)
    (wins,) = fair.each("wins")
    (board,) = (it for it in fair.clients["Ann"].get("/web/boards") if it["game"] == "turkey")
    assert board["standings"] == ([{"name": "Ann", "score": wins}] if wins else [])


def test_without_house_birds_a_pool_waits_until_its_birds_leave(serve):
    fair = Fair(serve(games=NO_HOUSE), ["Ann"])
    fair.queue("Ann")
    fair.wait(7200)
    assert fair.each("state") == ["queued"]
    assert fair["Ann"].command("leave", "set focus 1")["ok"]


def test_races_run_side_by_side_and_a_latecomer_sees_one_where_it_is(serve):
    fair = Fair(server := serve(games=ALWAYS), ["Ann", "Bob"])
    for name in ("Ann", "Bob"):
        fair.queue(name)
        fair.wait(120)
    fair.wait(60)
    assert fair.each("update") == [36, 12]
    late = server.guest().play("turkey")
    assert late.opened["reply"]["view"]["stage"] == fair.view("Bob")["stage"]
    assert late.command("watch 1")["view"]["stage"] == fair.view("Ann")["stage"]


def test_whoever_stays_in_the_stand_sees_the_next_race_and_nobody_is_dragged_there(serve):
    fair = Fair(serve(games={"turkey": {"windows": "always", "house_wait": 0}}), NAMES[:3])
    fair.queue("Ann")
    fair["Bob"].command("watch")
    fair.wait(630)
    fair.each("state")
    fair.queue("Ann")
    titles = [fair.view(name)["title"] for name in NAMES[:3]]
    assert titles == ["Race 2", "Race 2", "The stable"]


def test_a_link_replays_a_race_for_a_stranger_and_can_do_nothing_else(serve):
    fair = Fair(server := serve())
    fair.queue()
    fair.wait(600)
    link = next(block for block in fair["Ann"].command("look")["log"] if block["type"] == "link")
    friend = server.guest()
    socket = friend.play("turkey", f"link={link['command'].replace(' ', '+')}")
    assert socket.command("look")["view"]["title"] == "Race 1, replay"
    assert friend.play("turkey", "link=queue").command("look")["view"]["status"]["state"] == "idle"


def test_an_account_deleted_in_the_pool_or_on_the_track_holds_up_nobody(serve):
    fair = Fair(serve(games=NO_HOUSE), (*NAMES, "Fay"))

    def delete(name):
        del fair.sockets[name]
        fair.clients[name].post("/web/account/delete", password=PASSWORD)

    fair.queue("Fay")
    delete("Fay")
    fair.queue()
    delete("Eve")
    fair.wait(600)
    assert fair.each("cluckbucks") == [1] * 4
    assert "Eve" not in json.dumps(fair["Ann"].command("look"))


def test_looking_over_a_players_shoulder_brings_the_commentary_too(serve):
    fair = Fair(server := serve())
    fair.queue()
    fair.clients["Ann"].post("/web/account/watchable", allowed=True)
    onlooker = server.guest().socket(f"/web/watch/{fair.clients['Ann'].me['id']}")
    onlooker.next()
    fair.wait(5)
    onlooker.hears("Hattie: ")


def test_guests_who_log_in_neither_hide_an_accounts_turkey_nor_give_it_more_lanes(serve):
    fair = Fair(server := serve(games=NO_HOUSE), ["Ann", "Bob"])
    fair["Ann"].command("name First", "queue")
    for _ in range(3):
        (guest := server.guest()).play("turkey").command("queue")
        guest.post("/web/login", name="Ann", password=PASSWORD)
    assert "That makes" in words_in(fair.queue("Bob"))
    fair.connect()
    assert fair.each("turkey")[0] == "First"
    assert fair.each("state") == ["queued", "queued"]
    assert "The pool: 2 of 5" in json.dumps(fair.view()["side"])


def test_one_damaged_record_shuts_nobody_else_out(serve):
    fair = Fair(server := serve())
    fair.queue()
    fair["Bob"].command("stable")
    ann = next(
        row.id for row in fair.rows(schema.saves) if row.account == fair.clients["Ann"].me["id"]
    )
    damage = update(schema.documents).filter_by(kind="turkey", id=ann)
    server.transact(lambda db: db.execute(damage.values(body=b"[")))
    fair.wait(600)
    assert server.guest().play("turkey").command("stable", "queue")["ok"]
    assert fair.view("Bob")["status"]["cluckbucks"] == 1


def test_a_wake_that_fails_is_logged_and_tried_again_later(serve, monkeypatch, caplog):
    fair = Fair(serve())
    fair.queue()
    with monkeypatch.context() as broken:
        broken.setattr(heats, "finish", lambda turn, number: 1 / 0)
        fair.wait(600)
        assert fair["Bob"].command("say is it over?")["ok"]
        assert "finish/1 of turkey failed" in caplog.text
    fair.wait(300)
    assert fair.each("cluckbucks") == [1] * 5
