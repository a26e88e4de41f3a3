import asyncio
from contextlib import closing

import pytest

from pentacade.engine.errors import Dismissed
from pentacade.host import gate as gate_module
from pentacade.host.admin import Admin
from pentacade.host.clerk import real_time
from pentacade.host.gate import Gate
from pentacade.host.host import Host
from pentacade.host.limits import Allowances, Limits
from pentacade.store.opening import open_store
from tests.support.serving import PASSWORD

HERE = "192.0.2.1"


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture
def gate(tmp_path):
    with closing(open_store(str(tmp_path / "store.db"))) as store:
        yield Gate(Host(store), Allowances(Limits(), real_time))


def test_a_guest_is_not_given_a_name_that_looks_like_anothers(gate, run, monkeypatch):
    run(gate.sign_up(HERE, "Guest lOOO", PASSWORD))
    monkeypatch.setattr(gate_module.secrets, "randbelow", lambda limit: 0)
    assert run(gate.guest(HERE)).account.name == "Guest 10000"


def test_someone_banned_since_they_came_in_can_change_nothing(gate, run):
    ann = run(gate.sign_up(HERE, "Ann", PASSWORD))
    run(Admin(gate.host.clerk).set_flag("Ann", "banned", True))
    with pytest.raises(Dismissed, match="banned"):
        run(ann.rename("Annie"))


def test_a_password_that_matched_before_a_change_is_no_good_after_it(gate, run):
    ann = run(gate.sign_up(HERE, "Ann", PASSWORD))
    proof = run(gate.check_password(HERE, "Ann", PASSWORD))
    run(ann.change_password(PASSWORD, "battery staple"))
    with pytest.raises(Dismissed, match="password no longer opens"):
        run(gate.log_in(HERE, proof))


def test_the_fifty_first_login_ends_the_first(gate, run):
    account = run(gate.host.account("Ann"))
    first, second, *_ = [run(gate.let_in(account)) for _ in range(51)]
    assert run(gate.recognise("login", first.secret)) is None
    assert run(gate.recognise("login", second.secret)).account == account
