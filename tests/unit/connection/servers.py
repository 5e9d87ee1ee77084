"""The tests in this folder import these names from here."""

from tests.support.servers import Api, Server, proxy_server, server_tls

__all__ = ["Api", "Server", "proxy_server", "server_tls"]
