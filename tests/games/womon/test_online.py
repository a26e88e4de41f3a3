"""Each term is private, but the notice board and the leaderboard span them."""

from pentacade.engine.context import Notice
from pentacade.store import notices, saves
from tests.support.serving import words_in
from tests.support.walkthroughs import solution
from tests.support.womon import Term

ENROLLING = ("continue", "continue", "name Sam", "choose cap", "choose clerk")


def board(player):
    (table,) = player.command("notices")["log"]
    return [" ".join(cell[0] for cell in row) for row in table["rows"]]


def test_others_read_of_a_taming_until_its_tamer_is_banned(serve, location):
    server = serve(db=location)
    ann, bo = server.member("Ann").play("womon", "seed=1"), server.member("Bo").play("womon")
    bo.command(*ENROLLING)
    assert board(bo) == []
    next(line for line in solution("womon", 1) if "You have tamed" in words_in(ann.command(line)))
    (notice,) = board(bo)
    assert notice.startswith("Ann tamed the ")
    assert board(ann) == []
    server.admin(lambda admin: admin.set_flag("Ann", "banned", True))
    assert board(bo) == []


def test_a_save_has_only_its_last_few_on_the_board_and_they_go_with_the_account(serve, location):
    server = serve(db=location)
    ann, bo = server.member("Ann"), server.member("Bo")
    ann.play("womon"), bo.play("womon")
    (hers,), (his,) = (
        server.transact(lambda db, id=it.me["id"]: saves.of_account(db, id)) for it in (ann, bo)
    )
    for deed in "abcde":
        server.transact(lambda db, deed=deed: notices.post(db, hers, deed, server.now))
    seen = server.transact(lambda db: notices.newest(db, his, 10))
    assert seen == [Notice("Ann", deed) for deed in "edc"]
    server.admin(lambda admin: admin.delete("Ann"))
    assert server.transact(lambda db: notices.newest(db, his, 10)) == []


def test_an_ending_goes_on_the_leaderboard_and_the_notice_board():
    game = Term().with_party("noonbuck").on_the_last_day()
    game("continue", "flee", "continue")
    changes = game.referee.command(game.seat, "back away", game.memory).changes
    assert changes.scores == {("term", "player"): 10 * 4 + 20}
    assert changes.notices == ["finished the term with 4 marks: The Early Coach"]
