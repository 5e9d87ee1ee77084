"""A TCP relay to the lab's API server, which counts the bytes of the responses and can delay the requests."""

import socket
import socketserver
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import yaml

_BUFFER_SIZE = 1 << 18


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, upstream_port: int, delay: float) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream_port = upstream_port
        self.delay = delay
        self.chunk_sizes: list[int] = []
        """The size of each piece of a response. Threads can append to a list without a lock."""

    @property
    def response_bytes(self) -> int:
        return sum(self.chunk_sizes)


class _Handler(socketserver.BaseRequestHandler):
    server: Relay

    def handle(self) -> None:
        with (
            socket.create_connection(("127.0.0.1", self.server.upstream_port)) as upstream,
            suppress(OSError),
        ):
            for connection in (upstream, self.request):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._forward_requests, args=(upstream,), daemon=True).start()
            while data := upstream.recv(_BUFFER_SIZE):
                self.server.chunk_sizes.append(len(data))
                self.request.sendall(data)

    def _forward_requests(self, upstream: socket.socket) -> None:
        with suppress(OSError):
            while self.request.recv(1, socket.MSG_PEEK):
                # The rest of the request arrives during the delay, so each request is delayed only once.
                time.sleep(self.server.delay)
                upstream.sendall(self.request.recv(_BUFFER_SIZE))
            upstream.shutdown(socket.SHUT_WR)


@contextmanager
def relay_to_api_server(kubeconfig: Path, relay_kubeconfig: Path, delay: float = 0.0) -> Iterator[Relay]:
    """Runs a relay, and writes a copy of the kubeconfig that connects through it without compression."""
    config = yaml.safe_load(kubeconfig.read_text())
    cluster = config["clusters"][0]["cluster"]
    with Relay(int(cluster["server"].rpartition(":")[2]), delay) as relay:
        cluster |= {"server": f"https://127.0.0.1:{relay.server_address[1]}", "disable-compression": True}
        relay_kubeconfig.write_text(yaml.safe_dump(config))
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        yield relay
        relay.shutdown()
