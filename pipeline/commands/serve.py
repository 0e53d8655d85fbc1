"""`serve`: a preview of the built site that behaves like a static host."""

import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from pipeline.support.console import say
from pipeline.support.errors import InputError
from pipeline.support.usual_folders import DATA, command_line


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Some systems' own tables get these wrong, and browsers refuse a module of the wrong type.
    extensions_map = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}

    def end_headers(self) -> None:
        # An asset's address names its content, so it never goes stale.
        is_asset = "/assets/" in getattr(self, "path", "")
        self.send_header("Cache-Control", "max-age=3600" if is_asset else "no-cache")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        # Each language has its own, in its folder.
        folder = getattr(self, "path", "").lstrip("/").partition("/")[0]
        own = {page.parent.name: page for page in Path(self.directory).glob("*/404.html")}
        page = own.get(folder, Path(self.directory, "404.html"))
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: object) -> None:
        """A line a request would bury the address."""


class SiteServer(ThreadingHTTPServer):
    # A page asks for all its modules at once, and the default of 5 makes some wait a second.
    request_queue_size = 128

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves a page drops its connections, which is no fault."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def run(out: Path, host: str, port: int) -> None:
    if not (out / "index.html").is_file():
        build = command_line("build", data=DATA, out=out)
        raise InputError(
            f"There is no site in {out}; run `{build}`, with --data if you have your own."
        )
    try:
        server = SiteServer((host, port), partial(SiteHandler, directory=str(out)))
    except OSError as error:
        raise InputError(
            f"Cannot listen on {host}:{port} ({error.strerror}); choose another with --port."
        ) from None
    with server:
        say(f"Play at http://{host}:{server.server_port}/ (Ctrl-C stops it)")
        server.serve_forever()
