"""The host's extra packs, over SSH."""

from datetime import timedelta

import pytest

from tests.support.extras import lone_stage

END = "\x1b[F"


@pytest.fixture
def server(serve, village, tmp_path):
    stages = [lone_stage(tmp_path, name) for name in ("Ford", "Ford Two", "Weir", "Lock")]
    return serve(extra_packs=[*stages, str(village.path)])


def test_an_extra_past_the_digits_is_played_gone_back_to_and_deleted(ssh, server, ann):
    ann.play("sprq")
    server.now += timedelta(seconds=1)
    with ssh.screen(keys=["key"]) as terminal:
        terminal.shows("Play The Village")
        terminal.type(f"{END}\rwest\r")
        terminal.shows("Stalls.")
        terminal.type("quit\r")
        terminal.shows("1  Continue The Village", "2  Continue SPRQ")
    assert ann.play("sprq.village").opened["reply"]["view"]["title"] == "Market"
    typed = "account\ndelete a save\n1\ndelete\n"
    assert "That save is deleted" in ssh.lines(typed, keys=["key"]).stdout
    assert [it["id"] for it in ann.get("/web/arcade")["games"] if it["saves"]] == ["sprq"]


def test_line_by_line_a_whole_name_beats_part_of_another(ssh, ann):
    typed = ["ford two", "village", "sprq", "ford"]
    said = ssh.lines("".join(f"{name}\nquit\n" for name in typed), keys=["key"]).stdout
    assert "Play Weir. One stage of Mob Quest." in said
    played = {it["id"] for it in ann.get("/web/arcade")["games"] if it["saves"]}
    assert played == {"mobquest.ford-two", "sprq.village", "sprq", "mobquest.ford"}
