"""A TCP relay on loopback, which counts what comes back and can delay what goes out."""

import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress

import yaml


class _Handler(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.upstream)) as upstream, suppress(OSError):
            for end in (upstream, self.request):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._send, args=(upstream,), daemon=True).start()
            while data := upstream.recv(1 << 18):
                self.server.sizes.append(len(data))
                self.request.sendall(data)

    def _send(self, upstream):
        with suppress(OSError):
            while self.request.recv(1, socket.MSG_PEEK):
                time.sleep(self.server.delay)  # By then the rest of the request has come.
                upstream.sendall(self.request.recv(1 << 18))
            upstream.shutdown(socket.SHUT_WR)


@contextmanager
def relayed(kubeconfig, copy, delay=0.0):
    """Writes a copy of the kubeconfig that leads through the relay, uncompressed. Gives the sizes read."""
    config = yaml.safe_load(kubeconfig.read_text())
    cluster = config["clusters"][0]["cluster"]
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Handler) as server:
        server.daemon_threads, server.delay, server.sizes = True, delay, []
        server.upstream = int(cluster["server"].rpartition(":")[2])
        server.socket.listen(64)
        cluster |= {"server": f"https://127.0.0.1:{server.server_address[1]}", "disable-compression": True}
        copy.write_text(yaml.safe_dump(config))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.sizes
        server.shutdown()
