import pytest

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
    """Signed up in a browser, with a key."""
    member = server.member("Ann")
    member.post("/web/account/keys", key=ssh.public())
    return member
