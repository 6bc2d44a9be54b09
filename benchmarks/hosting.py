"""A file host on loopback that compresses, as most do, and counts what it sends."""

import functools
import gzip
import mimetypes
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self

_ETAG = '"1"'  # no file changes while it runs


@functools.cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: "Host"

    def do_GET(self) -> None:
        path = self.server.files.get(self.path)
        if not path:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        is_known = self.headers["If-None-Match"] == _ETAG
        body = b"" if is_known else _compressed(path)
        self.send_response(HTTPStatus.NOT_MODIFIED if is_known else HTTPStatus.OK)
        self.send_header("ETag", _ETAG)
        if body:
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
        self.server.sizes.append(len(body))

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""


class Host(ThreadingHTTPServer):
    """Serves the files at the top of a folder, within a `with` block."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {f"/{path.name}": path for path in folder.iterdir() if path.is_file()}
        self.files["/"] = folder / "index.html"
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.sizes: list[int] = []  # of the bodies that it has sent

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()
