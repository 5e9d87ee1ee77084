"""A proxy on loopback that spoils chosen requests, and the faults that it can inject."""

import http.client
import re
import select
import threading
from collections import Counter
from contextlib import closing
from dataclasses import replace

from scheddoctor.connection import Reply
from tests.unit.connection.conftest import write_config
from tests.unit.connection.servers import Api, Server, server_tls

PODS = "status.phase%3DPending"
LOGS = r"/log\?"
_OWN_HEADERS = ("content-length", "transfer-encoding", "connection")


class Exchange(Api):
    disable_nagle_algorithm = True

    def fetch(self, path=None, **headers):
        """The real reply."""
        sent = {name: value for name, value in self.headers.items() if name != "Accept-Encoding"}
        with closing(self.server.dial()) as upstream:
            upstream.request(self.command, path or self.path, self.body or None, sent | headers)
            reply = upstream.getresponse()
            return Reply(
                reply.status, {name.lower(): value for name, value in reply.getheaders()}, reply.read()
            )

    def give(self, reply, sent=None):
        """With `sent`, only that much of the body."""
        self.send_response_only(reply.status)
        for name, value in reply.headers.items():
            if name not in _OWN_HEADERS:
                self.send_header(name, value)
        self.send_header("Content-Length", len(reply.body))
        self.end_headers()
        self.wfile.write(reply.body[:sent])

    def relay(self):
        if "Upgrade" not in self.headers:
            return self.give(self.fetch())
        self.close_connection = True
        with closing(self.server.dial()) as upstream:
            upstream.request("GET", self.path, headers=dict(self.headers))
            ends = {self.connection: upstream.sock, upstream.sock: self.connection}
            while True:
                for source in select.select(list(ends), [], [])[0]:
                    if not (data := source.recv(65536)):
                        return None
                    ends[source].sendall(data)


class Proxy(Server):
    def __init__(self, pki, port, tls=None):
        super().__init__(Exchange, server_tls(pki))
        self._pki, self._upstream, self._upstream_tls = pki, port, tls
        self._rules, self._lock = [], threading.Lock()
        self.respond, self.spoilt, self._paths = self._respond, Counter(), []

    def dial(self):
        if self._upstream_tls:
            return http.client.HTTPSConnection("127.0.0.1", self._upstream, context=self._upstream_tls)
        return http.client.HTTPConnection("127.0.0.1", self._upstream)

    def inject(self, fault, where="", times=float("inf")):
        """Into the first `times` requests that match."""
        self._rules.append((fault, where, times))

    def sent(self, where=""):
        return [path for path in self._paths if re.search(where, path)]

    def kubeconfig(self, folder, user=None):
        cluster = {"server": f"https://127.0.0.1:{self.port}"}
        cluster["certificate-authority"] = str(self._pki / "ca.crt")
        return write_config(folder / "config", cluster, user)

    def _respond(self, exchange):
        self._paths.append(exchange.path)
        chosen = Exchange.relay
        with self._lock:
            for fault, where, times in self._rules:
                if re.search(where, exchange.path) and self.spoilt[where] < times:
                    self.spoilt[where] += 1
                    chosen = fault
                    break
        chosen(exchange)


def status(code, **headers):
    """As from a load balancer: no body."""
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda exchange: exchange.give(Reply(code, named, b""))


def page(code):
    body = b"<!DOCTYPE html>\n<html><body><h1>Please sign in</h1></body></html>"
    return lambda exchange: exchange.give(Reply(code, {"content-type": "text/html"}, body))


def foreign_json(exchange):
    exchange.give(Reply(200, {"content-type": "application/json"}, b'{"error": "no healthy upstream"}'))


def cut(exchange):
    reply = exchange.fetch()
    exchange.give(reply, sent=len(reply.body) // 2)
    exchange.close_connection = True


def cut_cleanly(exchange):
    """A gateway that buffers gives the half a length of its own."""
    reply = exchange.fetch()
    exchange.give(replace(reply, body=reply.body[: len(reply.body) // 2]))


def hang_up(exchange):
    exchange.close_connection = True


def stall(exchange):
    exchange.close_connection = True
    exchange.rfile.read()  # Until the client leaves.


def drip(exchange):
    reply = exchange.fetch()
    exchange.give(reply, sent=0)
    exchange.close_connection = True
    for byte in reply.body:
        exchange.wfile.write(bytes([byte]))
        if select.select([exchange.connection], [], [], 0.05)[0]:
            return


def no_date(exchange):
    if "Upgrade" in exchange.headers:
        return exchange.relay()
    reply = exchange.fetch()
    return exchange.give(replace(reply, headers={k: v for k, v in reply.headers.items() if k != "date"}))


FAULTS = {
    "429": status(429, retry_after="1"),
    **{str(code): status(code) for code in (500, 503, 504)},
    **{f"page-{code}": page(code) for code in (200, 502)},
    **{fault.__name__: fault for fault in (foreign_json, cut, hang_up, stall, drip)},
}
