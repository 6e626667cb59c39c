"""A small web server for a site held in memory."""

from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socket import AF_INET, AF_INET6

from prehistoric.site.checkout import Files
from prehistoric.site.files import HASHED_FOLDER

# Not `mimetypes`: on Windows it follows the registry, which often calls scripts plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteServer(ThreadingHTTPServer):
    """The HTTP server of a site that is held in memory."""

    request_queue_size = 64

    def __init__(self, files: Files, host: str, port: int) -> None:
        self.files = files
        self.address_family = AF_INET6 if ":" in host else AF_INET
        super().__init__((host, port), _Handler)


class _Handler(BaseHTTPRequestHandler):
    """The handler of one request for a file of the site."""

    server: SiteServer

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        name = (path + "index.html" if path.endswith("/") else path).removeprefix("/")
        content = self.server.files.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header(
            "Content-Type", MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        )
        self.send_header("Content-Length", str(len(content)))
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if HASHED_FOLDER.search(name) else "no-cache"
        )
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser may leave at any moment.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Say nothing: a family has no use for a list of requests."""
