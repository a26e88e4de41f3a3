import pytest

from pentacade.engine.errors import Failure
from pentacade.server.settings import load


@pytest.fixture
def configured(tmp_path):
    def configured(text="", encoding="utf-8", environ=None, **options):
        (tmp_path / "config.toml").write_text(text, encoding)
        return load(tmp_path, None, environ or {}, options)

    return configured


def test_with_no_settings_it_listens_on_loopback(tmp_path):
    config = load(tmp_path, None, {}, {})
    assert (config.host, config.port, config.ssh_port) == ("127.0.0.1", 8000, 2222)
    assert (config.db, config.trusted_proxies) == (str(tmp_path / "pentacade.db"), ())


def test_an_option_beats_a_variable_which_beats_the_file(configured):
    environ = {"PENTACADE_PORT": "2", "PENTACADE_SSH_PORT": "2", "PENTACADE_LIMITS_GUESTS": "2"}
    text = 'name = "Club"\nport = 1\nssh_port = 1\n[limits]\nguests = 1\nguest_days = 1'
    config = configured(text, environ=environ | {"PENTACADE_NAME": ""}, port=3)
    assert (config.name, config.ssh_port, config.port) == ("Club", 2, 3)
    assert (config.limits.guests, config.limits.guest_days) == (2, 1)


def test_a_path_in_the_file_starts_from_the_file(configured, tmp_path):
    config = configured('db = "a.db"\n[packs]\nsprq = "mine"')
    assert (config.db, config.packs) == (str(tmp_path / "a.db"), {"sprq": str(tmp_path / "mine")})
    assert configured('db = "postgresql://db/a"').db == "postgresql://db/a"


def test_extra_packs_are_a_list_or_one_alone_and_in_a_variable_go_as_in_path(configured, tmp_path):
    assert configured('extra_packs = ["a", "/b"]').extra_packs == (str(tmp_path / "a"), "/b")
    assert configured('Extra_Packs = " /b "').extra_packs == ("/b",)
    environ = {"PENTACADE_EXTRA_PACKS": "/a, b:/c:"}
    assert configured('extra_packs = "d"', environ=environ).extra_packs == ("/a, b", "/c")


@pytest.mark.parametrize("line", [r'extra_packs = ["packs\new"]', r'db = "a\u0000b"'])
def test_a_path_that_a_backslash_has_spoilt_is_told(configured, line):
    with pytest.raises(Failure, match=r"config\.toml:1: .*goes in 'single quotes'"):
        configured(line)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_another_editor_reads_the_same(configured, encoding):
    lines = ['Name = "Café"', 'PORT = "81"', 'signup = "Invite"', "invite_code = 1234"]
    config = configured("\r\n".join([*lines, "[Limits]", "Guests = 5"]), encoding)
    assert (config.name, config.port, config.signup) == ("Café", 81, "invite")
    assert (config.invite_code, config.limits.guests) == ("1234", 5)


def test_every_mistake_is_told_with_where_it_is(configured):
    text = """prot = 1
        signup = "shut"
        public_url = "https://example.org/arcade"
        trusted_proxies = ["10.0.0.0/8", "*"]
        [limits]
        gests = 1
        [packs]
        spqr = "x"
    """
    with pytest.raises(Failure) as raised:
        configured(text, environ={"PENTACADE_SSH_PORT": "many"})
    for expected in (
        "config.toml:1: prot: unknown key; did you mean 'port'?",
        "config.toml:2: signup: expected 'open', 'invite' or 'closed'",
        "config.toml:3: public_url: expected a site's address with no path",
        "config.toml:4: trusted_proxies: '*' is not an IP address",
        "config.toml:6: gests: unknown key; did you mean 'guests'?",
        "config.toml:8: spqr: there is no game 'spqr'; did you mean 'sprq'?",
        "PENTACADE_SSH_PORT: expected a whole number",
    ):
        assert expected in str(raised.value)


def test_a_file_that_is_missing_or_not_toml_is_told(configured, tmp_path):
    with pytest.raises(Failure, match=r"config\.toml:2: this is not valid TOML"):
        configured("port = 1\nname = Club")
    with pytest.raises(Failure, match="given twice"):
        configured("port = 1\nPort = 2")
    with pytest.raises(Failure, match=r"gone\.toml:1: the file can't be read"):
        load(tmp_path, None, {"PENTACADE_CONFIG": str(tmp_path / "gone.toml")}, {})
