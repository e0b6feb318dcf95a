"""A small HTTP server on a loopback port, which the fakes are built on."""

import json
import threading
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_network
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa

LOOPBACK = [ip_network("127.0.0.1/32")]


@dataclass
class Call:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Reply:
    status: int = 200
    body: object = b""
    headers: dict = field(default_factory=dict)
    reason: str | None = None


class Server:
    """`answer(call)` gives a Reply, or None to hang up."""

    def __init__(self, tls=None):
        self.calls = []
        self.http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        if tls:
            self.http.socket = tls.wrap_socket(self.http.socket, server_side=True)
        self.http.owner, self.port = self, self.http.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self.http.serve_forever, args=[0.02], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.shutdown()
        self.http.server_close()

    def page(self, call, items, size, wrap=lambda items: items):
        number = int(call.query.get("page", "P1").removeprefix("P"))
        links = f'<{self.url}{call.path}>; rel="first"'
        if number * size < len(items):
            query = urlencode(call.query | {"page": f"P{number + 1}"})
            links += f',<{self.url}{call.path}?{query}>; rel="next"'
        return Reply(body=wrap(items[(number - 1) * size : number * size]), headers={"link": links})


class Receiver(Server):
    """Gives the replies that it was handed, and then 204s."""

    def __init__(self, tls=None):
        super().__init__(tls)
        self.replies = []

    def answer(self, call):
        return self.replies.pop(0) if self.replies else Reply(204)


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def respond(self):
        address = urlsplit(self.path)
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        call = Call(self.command, address.path, dict(parse_qsl(address.query)), headers, body)
        self.server.owner.calls.append(call)
        reply = self.server.owner.answer(call)
        if reply is None:
            self.close_connection = True
            return
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status, reply.reason)
        for name, value in (reply.headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = respond

    def log_message(self, *_):
        pass


@cache
def rsa_key(owner):
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


def key_set(owner):
    key = jwt.algorithms.RSAAlgorithm.to_jwk(rsa_key(owner).public_key(), as_dict=True)
    return {"keys": [key | {"kid": owner, "alg": "RS256"}]}


def signed(claims, owner, by=None):
    """`by` is a forger, who names the owner's key and signs with another."""
    return jwt.encode(claims, rsa_key(by or owner), "RS256", {"kid": owner})
