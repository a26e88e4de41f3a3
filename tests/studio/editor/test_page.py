"""The editor in Chromium."""

import tomllib

from playwright.sync_api import expect

from pentacade.studio.check import check_path
from tests.support.serving import eventually


def rooms_of(pack):
    return tomllib.loads((pack / "rooms.toml").read_text()).get("rooms", {})


def swap(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def test_a_world_with_a_boss_is_built_from_nothing_and_played_to_its_end(edit, pack):
    for name in ("rooms", "foes", "items", "art"):
        (pack / f"{name}.toml").write_text("")
    (pack / "story.toml").write_text(
        '[story]\nstart = "none"\nopening = "Go."\nfirst_steps = "Try `east`."\n'
        'quest = "Get the cake."\nending = "There is cake for everyone."\n'
        '[regions.home]\nname = "Home"\nlevel = 1\nrespawn = "none"\nwelcome = "Home."\n'
        'waking = "You wake."\nresting = "You rest."\n'
        '[modes.standard]\nname = "standard"\nabout = "cake"\n'
    )
    author = edit(pack)
    expect(author.problems).to_contain_text("It doesn't load")

    author.button("New room").click()
    author.create("Porch")
    author.field("text").fill("A <b>mat</b> says GO AWAY.")
    for direction, name in (("east", "Hall"), ("north", "Pantry")):
        author.button(f"New room to the {direction}").click()
        author.create(name)
    author.button("Add boss").click()
    author.field("boss").select_option(label="New…")
    author.create("The Butler")
    author.button("Go to boss").click()
    author.field("hp").fill("1")
    author.outline.get_by_role("button", name="Story").click()
    author.field("start").select_option(label="Porch")
    author.button("Add won_when").click()
    author.button("Add won_when flag").click()
    author.field("won_when flag").fill("the-butler")
    author.problems.get_by_role("button").filter(has_text="respawn").click()
    author.field("respawn").select_option(label="Porch")
    expect(author.problems).to_contain_text("It can be won")

    author.room("porch").click()
    author.button("Play from here").click()
    expect(author.game.get_by_role("region", name="Story")).to_contain_text("A <b>mat</b> says")
    author.command("east", "north", "attack")
    expect(author.game.locator("body")).to_contain_text("There is cake for everyone.")
    assert list(rooms_of(pack)) == ["porch", "hall", "pantry"]
    assert check_path(pack).passed


def test_a_stage_is_painted_from_nothing_and_played_to_its_end(edit, new_pack):
    author = edit(pack := new_pack("mobquest"))
    palette = author.page.get_by_role("group", name="Brushes")

    def paint(brush, *squares):
        author.button(brush, palette).last.click()
        for column, row in squares:
            author.page.get_by_role("button", name=f"Column {column}, row {row}:").click()

    author.button("Add to stages").click()
    author.create("Market Day")
    expect(author.solver).to_contain_text("No solution")
    swap(stage := pack / "stages/market-day.toml", "#@..", "#@.$")
    stage.write_text(stage.read_text() + 'legend."$" = { treasure = 55 } # For later.\n')
    expect(author.button("Column 4, row 2: 55 gold")).to_be_visible()
    paint("3 villagers", (4, 2))
    paint("2 villagers", (4, 2))
    expect(author.solver).to_contain_text("Won in 2 turns")
    paint("Wall", (3, 2))
    expect(author.solver).to_contain_text("Won in 4 turns")
    expect(author.page.locator(".trail polyline").last).to_have_attribute(
        "points", "1,1 1,2 2,2 3,2 3,1"
    )

    author.button("Play from here").click()
    expect(author.game.locator("body")).to_contain_text("Market Day")
    author.command(*author.solver.locator("code").inner_text().split(", "))
    expect(author.game.locator("body")).to_contain_text("Won! Score 210.")
    assert "#@#2" in stage.read_text()
    assert list(tomllib.loads(stage.read_text())["legend"]) == ["$", "2"]
    assert author.barriers() == []


def test_rooms_are_dragged_linked_renamed_found_deleted_and_brought_back(edit, pack):
    before = (pack / "rooms.toml").read_text()
    author = edit(pack)
    assert author.barriers() == []

    was = author.room("hut").bounding_box()
    author.drag(author.room("hut"), (0, -104))
    author.saved()
    assert author.room("hut").bounding_box()["y"] < was["y"] - was["height"]

    author.drag(author.button("New room to the north"), author.room("lamp-room"))
    expect(author.field("exits north")).to_have_value("lamp-room")

    author.button("Rename", author.form).click()
    author.submit(author.dialog, "Rename", name="The Bothy")
    expect(author.room("the-bothy")).to_be_visible()
    assert rooms_of(pack)["headland"]["exits"]["west"] == "the-bothy"

    search = author.page.get_by_role("searchbox")
    search.fill("harmonica")
    search.press("Enter")
    expect(author.page.locator(".room.found")).to_have_text("The Rock Pools")
    author.button("Delete", author.form).click()
    expect(author.room("rock-pools")).to_have_count(0)
    expect(author.problems).to_contain_text("items.brass-key: no player can get this item")

    for _ in range(4):
        author.button("Undo").click()
    expect(author.button("Undo")).to_be_disabled()
    assert (pack / "rooms.toml").read_text() == before
    author.page.keyboard.press("Control+y")
    author.page.keyboard.press("Control+y")
    eventually(lambda: "north" in rooms_of(pack)["hut"]["exits"])


def test_faulty_text_is_kept_and_its_problem_leads_to_the_line(edit, pack):
    author = edit(pack)
    expect(author.toml).to_have_value(text := (pack / "rooms.toml").read_text())
    author.toml.fill(broken := text.replace('name = "The Headland"', 'name = "The Headland'))
    line = broken.splitlines().index('name = "The Headland') + 1
    author.problems.get_by_role("button").filter(has_text=f"rooms.toml:{line}").click()
    expect(author.page.locator(".colours [data-mark=error]")).to_contain_text("The Headland")
    expect(author.field("name")).to_be_disabled()
    assert (pack / "rooms.toml").read_text() == broken

    author.toml.fill("rooms = 3")
    expect(author.form).to_contain_text("This is gone")
    author.toml.fill("[rooms.hut]\nname = 'Hut'\nsafe = nan")
    expect(author.form).to_contain_text("only in the text")
    author.field("name").fill("Shed")
    author.button("Discard").click()
    expect(author.field("name")).to_have_value("Hut")
    author.saved()
    author.forgive("400")

    author.toml.fill(text.replace("Short grass", "Tall thistles"))
    author.room("headland").click()
    author.button("Play from here").click()
    expect(author.game.get_by_role("region", name="Story")).to_contain_text("Tall thistles")


def test_no_edit_is_lost_to_a_second_tab_a_text_editor_or_a_closed_tab(edit, pack):
    one = edit(pack)
    other = edit(pack, beside=one)
    held = []

    def write_offline(text):
        """Its request is held back, as if two people had typed at the same instant."""
        other.page.route("**/edit/change*", held.append, times=1)
        with other.page.expect_request("**/edit/change*"):
            other.field("text").fill(text)
            other.page.keyboard.press("Control+s")
        eventually(lambda: other.page.wait_for_timeout(1) or held)

    def refuse(request):
        request.fulfill(status=400, json={"error": "No room."})

    write_offline("Mostly stove.")
    one.field("name").fill("The Bothy")
    eventually(lambda: one.page.wait_for_timeout(1) or rooms_of(pack)["hut"]["name"] == "The Bothy")
    held.pop().continue_()
    expect(one.field("text")).to_have_value("Mostly stove.")
    expect(other.field("name")).to_have_value("The Bothy")

    write_offline("Mostly")
    other.field("text").fill("Mostly kettle.")
    other.page.keyboard.press("Control+s")
    swap(pack / "rooms.toml", "Mostly stove.", "Mostly cat.")
    held.pop().continue_()
    expect(other.dialog).to_contain_text("rooms.hut.text has been changed elsewhere")
    assert rooms_of(pack)["hut"]["text"] == "Mostly cat."
    other.button("Keep mine").click()
    expect(one.field("text")).to_have_value("Mostly kettle.")
    one.button("Undo").click()
    expect(other.field("text")).to_have_value("Mostly cat.")

    other.page.route("**/edit/change*", held.append)
    other.field("name").fill("The Cabin")
    other.field("text").fill("Mostly damp.")
    other.page.keyboard.press("Control+s")
    eventually(lambda: other.page.wait_for_timeout(1) or held)
    other.page.route("**/edit/change*", refuse)
    refuse(held.pop())
    expect(other.status).to_have_text("Not saved. No room.")
    other.page.unroute_all()
    other.page.keyboard.press("Control+s")
    expect(one.field("text")).to_have_value("Mostly damp.")
    expect(one.field("name")).to_have_value("The Cabin")
    other.forgive("400")

    one.field("text").fill("Last words.")
    one.page.on("dialog", lambda asking: asking.accept())
    one.page.close(run_before_unload=True)
    expect(other.field("text")).to_have_value("Last words.")


def test_a_large_world_opens_and_a_far_room_is_found_and_changed(edit, pack, scale):
    last = scale(100, 800) - 1
    (pack / "lanes.toml").write_text(
        "".join(
            f'[rooms.lane-{n}]\nname = "Lane {n}"\nregion = "island"\ntext = "A lane."\n'
            f'exits = {{ {"south" if n % 9 else "east"} = "lane-{min(n + 1, last)}" }}\n'
            for n in range(last + 1)
        )
    )
    author = edit(pack)
    author.page.get_by_role("searchbox").fill(f"lane {last}")
    author.page.keyboard.press("Enter")
    expect(author.room(f"lane-{last}")).to_be_in_viewport()
    author.field("name").fill("Last Lane")
    expect(author.room(f"lane-{last}")).to_have_text("Last Lane")

    author.button("Less text").click()
    expect(author.toml).to_be_hidden()
    author.button("Show every room").click()
    for id in ("hut", f"lane-{last}"):
        expect(author.room(id)).to_be_in_viewport()
