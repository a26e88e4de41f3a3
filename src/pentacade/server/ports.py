"""Taking a port, and saying where it can be reached."""

import errno
import socket
from ipaddress import ip_address

import ifaddr

from pentacade.engine.errors import Failure

_BACKLOG = 1024


def bind(host: str, port: int, option: str) -> socket.socket:
    """`option` is how to choose another port, for the message if this one can't be had."""
    try:
        # A name with both kinds of address gets IPv4, which every client falls back to.
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                remedy = f"Stop the program that has it, or choose another with {option}."
                raise Failure(f"Port {port} on {host} is in use. {remedy}") from error
            case errno.EACCES:
                remedy = f"Choose one above 1023 with {option}."
                raise Failure(f"This user may not listen on port {port}. {remedy}") from error
        raise Failure(
            f"{host} is not an address of this machine. Give --host 127.0.0.1 for this machine "
            "alone, or --host 0.0.0.0 for every network that it is on."
        ) from error


def port_of(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def reachable_at(host: str) -> list[str]:
    """A link to 0.0.0.0 is no use to a friend, so that becomes the machine's own addresses."""
    if host not in ("0.0.0.0", "::"):
        return [host]
    own = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return [ip for ip in own if isinstance(ip, str) and not is_loopback(ip)][:3] or ["127.0.0.1"]


def url_of(host: str, port: int) -> str:
    site = f"http://[{host}]" if ":" in host else f"http://{host}"
    return site if port == 80 else f"{site}:{port}"
