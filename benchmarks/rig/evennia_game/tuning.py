"""Copied into the game. Without TCP_NODELAY between its two processes, a command stalls 40 ms."""

from evennia.server.amp_client import AMPServerClientProtocol
from evennia.server.portal.amp_server import AMPServerProtocol


class NoDelay:
    def connectionMade(self):  # noqa: N802
        self.transport.setTcpNoDelay(True)
        super().connectionMade()


class PortalSide(NoDelay, AMPServerProtocol):
    pass


class ServerSide(NoDelay, AMPServerClientProtocol):
    pass
