"""Fake API servers and proxies on the loopback address, and their certificates."""

import base64
import hashlib
import select
import socket
import socketserver
import ssl
import subprocess
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

LOGIN = ("ann", "p@ss")


class Server(socketserver.ThreadingTCPServer):
    """Serves from the moment it is created.

    It calls `respond` for each request, and keeps the requests in `seen`.
    """

    daemon_threads = True
    request_queue_size = 32

    def __init__(self, handler, tls=None):
        super().__init__(("127.0.0.1", 0), handler)
        self.tls, self.seen, self.port = tls, [], self.server_address[1]
        self.respond = lambda request: request.reply(200, b"{}")
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def finish_request(self, sock, address):
        with suppress(OSError):
            if self.tls:
                sock = self.tls.wrap_socket(sock, server_side=True, do_handshake_on_connect=False)
            with sock:
                try:
                    super().finish_request(sock, address)
                finally:
                    # Closing with bytes unread would reset the connection, and lose a TLS alert.
                    sock.shutdown(socket.SHUT_WR)
                    while sock.recv(65536):
                        pass

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def _frame(data):
    """Returns a binary websocket frame, or a close frame if `data` is None."""
    return b"\x88\x00" if data is None else b"\x82\x7e" + len(data).to_bytes(2) + data


class Api(BaseHTTPRequestHandler):
    """One HTTP request, with the ways in which a test can reply to it."""

    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.certificate = self.server.tls and self.connection.getpeercert()
        self.server.seen.append(self)
        self.server.respond(self)

    do_POST = do_GET

    def reply(self, status, body=b"", **headers):
        self.send_response_only(status)
        for name, value in {"Content_Length": len(body), "Date": self.date_time_string(), **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def upgrade(self, *frames):
        """Accepts a websocket, and sends these frames in the same write as the handshake."""
        key = self.headers["Sec-WebSocket-Key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        accept = base64.b64encode(hashlib.sha1(key.encode()).digest())
        self.close_connection = True
        self.wfile.write(
            b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Protocol: v4.channel.k8s.io\r\nSec-WebSocket-Accept: %s\r\n\r\n%s"
            % (accept, b"".join(map(_frame, frames)))
        )

    def send_frames(self, *frames):
        self.wfile.write(b"".join(map(_frame, frames)))

    def answer_first_frame(self, *frames):
        """Accepts a websocket, waits for the client's first frame, sends these, and then stays silent."""
        self.upgrade()
        self.read_frame()
        self.send_frames(*frames)
        self.rfile.read()

    def read_frame(self):
        size = self.rfile.read(2)[1] & 0x7F
        size = int.from_bytes(self.rfile.read(2)) if size == 126 else size
        mask = self.rfile.read(4)
        return bytes(byte ^ mask[i % 4] for i, byte in enumerate(self.rfile.read(size)))

    def log_message(self, *_):
        pass


def _relay(server, client, target, greeting):
    """Connects to the loopback address whatever host was asked for, so that tests can use any name."""
    server.seen.append(target)
    with socket.create_connection(("127.0.0.1", int(target.rpartition(":")[2]))) as upstream:
        client.sendall(greeting)
        while True:
            for source in select.select([client, upstream], [], [])[0]:
                if not (data := source.recv(65536)):
                    return
                (upstream if source is client else client).sendall(data)


class HttpProxy(Api):
    def do_CONNECT(self):
        self.close_connection = True
        if (
            self.headers["Proxy-Authorization"]
            != "Basic " + base64.b64encode(":".join(LOGIN).encode()).decode()
        ):
            self.reply(407)
        else:
            _relay(self.server, self.connection, self.path, b"HTTP/1.1 200 OK\r\n\r\n")


class SocksProxy(socketserver.StreamRequestHandler):
    def read_counted_bytes(self, skip):
        """Skips some bytes, then reads a length byte and that many bytes."""
        return self.rfile.read(self.rfile.read(skip + 1)[-1])

    def handle(self):
        if 2 not in self.read_counted_bytes(1):
            return self.wfile.write(b"\x05\xff")
        self.wfile.write(b"\x05\x02")
        if (self.read_counted_bytes(1).decode(), self.read_counted_bytes(0).decode()) != LOGIN:
            return self.wfile.write(b"\x01\x01")
        self.wfile.write(b"\x01\x00")
        is_ipv4 = self.rfile.read(4)[3] == 1
        host = socket.inet_ntoa(self.rfile.read(4)) if is_ipv4 else self.read_counted_bytes(0).decode()
        target = f"{host}:{int.from_bytes(self.rfile.read(2))}"
        return _relay(self.server, self.connection, target, b"\x05\x00\x00\x01" + bytes(6))


def create_certificates(folder):
    """Creates NAME.key and NAME.crt for two root CAs, `ca` and `stranger`, and three certificates from `ca`.

    `old-ca` is an intermediate CA with no keyUsage, which signs the server certificate `from-old-ca`.
    """

    def openssl(command):
        subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True)

    (folder / "index").touch()
    (folder / "ca.cnf").write_text(
        "[ca]\ndefault_ca=c\n[c]\ndatabase=index\nnew_certs_dir=.\nserial=serial\ndefault_md=sha256\npolicy=p\n"
        "[p]\ncommonName=supplied\n[x]\nsubjectAltName=DNS:api.test,IP:127.0.0.1\nauthorityKeyIdentifier=keyid\n"
        "[old]\nbasicConstraints=CA:true\n"
    )
    for name in ("ca", "stranger", "server", "client", "expired", "old-ca", "from-old-ca"):
        openssl(f"ecparam -name prime256v1 -genkey -noout -out {name}.key")
        if name in ("ca", "stranger"):
            usage = "-addext keyUsage=keyCertSign,digitalSignature"
            openssl(f"req -x509 -key {name}.key -subj /CN={name} {usage} -out {name}.crt")
            continue
        dates = "-startdate 200101000000Z -enddate 210203000000Z" if name == "expired" else "-days 2"
        openssl(f"req -new -key {name}.key -subj /CN={name} -out csr")
        issuer, extensions = "old-ca" if name == "from-old-ca" else "ca", "old" if name == "old-ca" else "x"
        openssl(
            f"ca -batch -config ca.cnf -create_serial -cert {issuer}.crt -keyfile {issuer}.key "
            f"-extensions {extensions} {dates} -in csr -out {name}.crt"
        )
    return folder


def server_tls(pki, name="server"):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pki / f"{name}.crt", pki / f"{name}.key")
    tls.load_verify_locations(pki / "ca.crt")
    tls.verify_mode = ssl.CERT_OPTIONAL
    return tls


def proxy_server(scheme, pki):
    return Server(
        SocksProxy if scheme == "socks5" else HttpProxy, server_tls(pki) if scheme == "https" else None
    )
