"""Who gets into the editor, and where its play pane starts."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.serving import words_in


def test_a_link_works_once_and_nothing_is_served_without_it(open_editor, pack):
    editor = open_editor(pack)
    author, stranger = editor.visitor(), editor.visitor()
    assert editor.url.startswith("http://127.0.0.1:")
    assert author.http.get(first := editor.links[0], follow_redirects=True).is_success

    for path in ("/edit", "/edit/about", "/play/sprq", "/edit/enter/wrong", "/edit/enter/é"):
        assert stranger.http.get(path).status_code == 403
    assert stranger.http.post("/edit/change", json={"type": "undo"}).status_code == 403
    with pytest.raises(InvalidStatus):
        stranger.socket("/edit/news")
    assert editor.links == [first]

    assert stranger.http.get(first).status_code == 403
    assert stranger.http.get(editor.links[1], follow_redirects=True).is_success


def test_another_site_cannot_use_the_authors_login(open_editor, pack):
    author = (editor := open_editor(pack)).visitor()
    author.http.get(editor.links[0])
    edit, foreign = {"type": "delete", "table": "rooms", "id": "hut"}, "http://localhost:1"
    assert author.http.post("/edit/change", json=edit, headers={"origin": foreign}).is_error
    with pytest.raises(InvalidStatus):
        author.socket("/edit/news", origin=foreign)
    assert "[rooms.hut]" in (pack / "rooms.toml").read_text()
    assert "can't be read" in author.refused("/edit/change", type="explode")[1]


@pytest.mark.parametrize(
    ("game", "start", "words"),
    [
        ("sprq", "lamp-room", "Glass on every side"),
        ("moonchild", "bandstand", "Bandstand"),
        ("mobquest", "finders-keepers", "Finders Keepers"),
        ("turkey", "", "turkey"),
        ("womon", "", "Fallowmere"),
    ],
)
def test_play_starts_from_what_is_selected(open_editor, new_pack, game, start, words):
    author = (editor := open_editor(new_pack(game))).visitor()
    author.http.get(editor.links[0])
    author.post(f"/edit/trial?start={start}")
    socket = author.play(game, "new=1")
    assert words in str(socket.opened)
    assert words_in(socket.command("help"))
