"""One party, of a browser, an SSH session and a bot."""

from playwright.sync_api import expect

from pentacade.host import keyring
from pentacade.host.keyring import SshKey
from tests.support.ssh import Ssh


def test_a_browser_ssh_and_the_api_beat_a_boss_together(serve, new_tab, village, tmp_path):
    village.edit("rules.toml", "money = 12", "money = 400")
    village.edit("rooms.toml", 'when = { flag = "gate-open" }, ', "")
    server = serve(packs={"sprq": str(village.path)})
    tab = new_tab(server)
    ann, bo, cy = (server.member(name) for name in ("Ann", "Bo", "Cy"))
    ssh = Ssh(server.doors.ssh_port, tmp_path)
    key = SshKey.parse(ssh.public())
    added = server.transact(lambda db: keyring.add_key(db, bo.me["id"], key, server.now))
    server.transact(lambda db: keyring.claim_key(db, added, server.now))
    headers = {"authorization": f"Bearer {cy.token()}"}
    api = cy.socket("/api/v1/play/sprq", origin=None, additional_headers=headers)
    api.next()

    def bot(*lines):
        for line in lines:
            api.connection.send(line)
            answer = api.next()
            assert answer["ok"], answer
        return answer["status"]

    def in_the_browser(line, shown):
        tab.type(line)
        expect(tab.story).to_contain_text(shown)

    def over_ssh(line, shown):
        terminal.type(f"{line}\r")
        terminal.shows(shown)

    tab.become(ann).play("sprq", "new=1")
    with ssh.screen(keys=["key"], size=(100, 40)) as terminal:
        terminal.shows("Play The Village")
        over_ssh("", "Look about")
        over_ssh("yes setmode coop", "This is co-op")
        in_the_browser("yes setmode coop", "This is co-op")
        bot("yes setmode coop", "party Ann")
        in_the_browser("party Cy", "You join Cy's party")
        in_the_browser("party Bo", "You invite Bo")
        over_ssh("party Ann", "You join Ann's party")

        in_the_browser("north", "A gate")
        in_the_browser("north", "The Troll rises")
        over_ssh("north", "A gate")
        over_ssh("north", "stand beside")
        assert bot("west", "buy 4 disk", "east", "north", "north")["foe"]["max_hp"] == 75

        for hp in (74, 52, 30, 8):
            in_the_browser("attack", f"{hp} left")
            terminal.shows("Ann attacks")
            over_ssh("attack", f"{hp - 1} left")
            status = bot("use disk")
        assert (status["outcome"], sorted(status["party"])) == ("won", ["Ann", "Bo"])
        terminal.shows("The village is saved")
        expect(tab.story).to_contain_text("Cy uses the disk")
        expect(tab.story).to_contain_text("The village is saved")
