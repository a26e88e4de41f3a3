import pytest

from pentacade.host import keyring
from pentacade.host.keyring import SshKey
from tests.support.ssh import Ssh


@pytest.fixture
def server(serve, request):
    """A test can give settings with `@pytest.mark.parametrize("server", [...], indirect=True)`."""
    return serve(**getattr(request, "param", {}))


@pytest.fixture
def ssh(server, tmp_path):
    return Ssh(server.doors.ssh_port, tmp_path)


@pytest.fixture
def ann(server, ssh):
    """Signed up in a browser, with a key that she has claimed."""
    member, key = server.member("Ann"), SshKey.parse(ssh.public())

    def claim(db):
        keyring.claim_key(db, keyring.add_key(db, member.me["id"], key, server.now), server.now)

    server.transact(claim)
    return member
