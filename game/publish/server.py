"""A loopback server that answers with a site's files and nothing else."""

import errno
import socketserver
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from game.publish import PublishError

# A site gives the contents of the file of a name, or None. A request never becomes a path by itself.
Site = Callable[[str], bytes | None]

HOST = "127.0.0.1"
SPARE_PORTS = 20
# The file by which one run of the command tells another what it serves.
IDENTITY = "quick-seven.id"
PATIENCE_SECONDS = 2
# Spelled out, because `mimetypes` trusts the Windows registry, which may call a module plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def content_type(name: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class Handler(BaseHTTPRequestHandler):
    server: "Server"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # A tab closed in mid-download is not worth a traceback.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        name = unquote(urlsplit(self.path).path).removeprefix("/")
        if not name or name.endswith("/"):
            name += "index.html"
        try:
            body = self.server.site(name)
        except PublishError as error:
            print(error, file=sys.stderr, flush=True)
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, explain=str(error))
            return
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self.send_file(name, body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_file(self, name: str, body: bytes) -> None:
        self.begin_file(name, len(body), {"Cache-Control": "no-store"})
        if self.command == "GET":
            self.wfile.write(body)

    def begin_file(self, name: str, length: int, headers: dict[str, str]) -> None:
        self.send_response(HTTPStatus.OK)
        for header, value in {
            "Content-Type": content_type(name),
            "Content-Length": length,
            **headers,
        }.items():
            self.send_header(header, str(value))
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not news to someone who came to play."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    # On Windows this option would let two servers share a port, so that a busy one went unnoticed.
    allow_reuse_address = sys.platform != "win32"
    # The source page asks for all of its modules at once.
    request_queue_size = 128

    def __init__(self, site: Site, port: int, handler: type[Handler] = Handler) -> None:
        self.site = site
        super().__init__((HOST, port), handler)

    @property
    def port(self) -> int:
        return self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}/"


def listen(site: Site, port: int) -> Server:
    """A server on this port or, if it is busy, on the next free one.

    The next, and not a random one, because the browser keeps saved games by port.
    """
    for candidate in _ports_from(port):
        try:
            return Server(site, candidate)
        except OSError as error:
            # Windows reports a port that is reserved, or held exclusively, as a matter of permission.
            if error.errno != errno.EADDRINUSE and sys.platform != "win32":
                raise PublishError(f"Cannot listen on port {candidate}: {error.strerror}.") from error
    raise PublishError(f"Ports {port} to {candidate} are all busy. Choose another with --port.")


def find_served(identity: bytes, port: int) -> str | None:
    """The address of a server with this identity, if the port is busy with it or has made it move on."""
    if _is_free(port):
        return None
    for candidate in _ports_from(port):
        if not _is_free(candidate) and _has_identity(candidate, identity):
            return f"http://{HOST}:{candidate}/"
    return None


def _ports_from(port: int) -> range:
    return range(port, min(port + SPARE_PORTS, 65_535) + 1)


def _is_free(port: int) -> bool:
    with suppress(OSError), Server(lambda _: None, port):
        return True
    return False


def _has_identity(port: int, identity: bytes) -> bool:
    # Not `urlopen`, which would follow a redirect or a proxy away from this machine.
    connection = HTTPConnection(HOST, port, timeout=PATIENCE_SECONDS)
    with suppress(OSError, HTTPException), closing(connection):
        connection.request("GET", f"/{IDENTITY}")
        with connection.getresponse() as response:
            return response.read(len(identity) + 1) == identity
    return False
