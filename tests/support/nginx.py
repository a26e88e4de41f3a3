"""nginx on loopback, with the configuration that is shipped, in front of a test's own nodes."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.support.program import lacking

_SHIPPED = Path(__file__).parents[2] / "deploy/nginx.conf"
_SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def balancing(nodes, folder):
    """Gives what a `Client` needs of a server. The header X-Node says where a request went."""
    if not (program := shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")):
        lacking("nginx", "nginx-light")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"127.0.0.1:{listener.getsockname()[1]}"
        site = _SHIPPED.read_text().replace("listen 8000", f"listen {address}")
        for number, node in enumerate(nodes, start=1):
            site = site.replace(f"node{number}:8000", f"127.0.0.1:{node.port}")
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in _SCRATCH)
        (config := folder / "nginx.conf").write_text(
            f"daemon off; pid {folder}/nginx.pid; events {{}}\n"
            f"http {{ {scratch} access_log off; add_header X-Node $upstream_addr always; {site} }}"
        )
        # It inherits a socket that is listening already, so there is no wait and no race for it.
        process = subprocess.Popen(
            [program, "-c", config, "-e", "stderr"],
            env={"NGINX": f"{listener.fileno()};"},
            pass_fds=[listener.fileno()],
        )
    with process, ExitStack() as clients:
        clients.callback(process.terminate)
        yield SimpleNamespace(url=f"http://{address}", clients=clients)
