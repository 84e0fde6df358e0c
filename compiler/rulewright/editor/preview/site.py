"""Serving the preview to this computer alone. No address leads to a file of the user's."""

import json
import sys
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulewright.editor.preview.asking import odds
from rulewright.editor.preview.downloads import downloads
from rulewright.editor.preview.editions import Edition, Editions, News
from rulewright.editor.preview.excerpts import problems
from rulewright.editor.preview.gallery import Gallery
from rulewright.messages import Fault, fault, say
from rulewright.publish.blocks import plain
from rulewright.publish.fonts import REGULAR
from rulewright.publish.sheets.files import sheet_page
from rulewright.publish.sizes import PAPERS
from rulewright.wording.texts import written

_USUAL_PORT = 8720
_QUIET = 15  # seconds, after which news is sent again to find out whether anyone still listens
_POLICY = (
    "default-src 'self'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "img-src 'self' data:; font-src 'self' data:; frame-src blob:; frame-ancestors 'self'"
)
_WORDS = {
    "sheet": say("editor.sheet"),
    "cards": say("editor.cards"),
    "print": say("editor.print"),
    "paper": say("editor.paper"),
    "restart": say("editor.restart"),
    "odds": say("editor.odds"),
    "ask": say("editor.ask"),
    "live": say("editor.live"),
    "stale": say("editor.stale"),
    "unsound": say("editor.unsound"),
    "stopped": say("editor.stopped"),
    "waiting": say("editor.waiting"),
    "warnings": say("editor.warnings"),
    "no_cards": say("editor.no-cards"),
    "chance": say("chart.chance"),
    "at_least": say("chart.at-least"),
}


class Site(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # where it would let two servers share a port
    request_queue_size = 64

    def __init__(self, editions: Editions, port: int | None, language: str) -> None:
        """`language` is that of the page's own words, and of diagnostics."""
        for choice in (_USUAL_PORT, 0) if port is None else (port,):
            try:
                super().__init__(("127.0.0.1", choice), _Visit)
                break
            except OSError as error:
                refusal = say("cannot-serve.port", port=choice, reason=error.strerror)
        else:
            raise fault(refusal, None)
        port = self.server_address[1]
        self.url = f"http://127.0.0.1:{port}/"
        self.editions, self.language, self.gallery = editions, language, Gallery()
        self.hanging, self.asking, self.printing = (threading.Lock() for _ in range(3))
        templates = FileSystemLoader(Path(__file__).parent)
        page = Environment(loader=templates, autoescape=True, undefined=StrictUndefined)
        words = {name: phrase.render(language) for name, phrase in _WORDS.items()}
        self.page = page.get_template("page.html").render(
            language=language, words=words, papers=PAPERS
        )

    def run(self) -> None:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        self.editions.follow()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # which is only a page being closed
            super().handle_error(request, client_address)


class _Visit(BaseHTTPRequestHandler):
    server: Site

    def do_GET(self) -> None:
        site, address = self.server, urlsplit(self.path)
        sound, asked = site.editions.news.sound, dict(parse_qsl(address.query))
        match address.path.split("/")[1:]:
            case _ if not self._is_ours(address.path):
                self.send_error(HTTPStatus.FORBIDDEN)
            case [""]:
                self._send("text/html; charset=utf-8", site.page.encode())
            case ["font"]:
                self._send("font/otf", REGULAR.read_bytes(), "max-age=86400")
            case ["news"]:
                self._stream_news()
            case ["sheet"] if sound:
                self._answer(lambda: {"html": sheet_page(sound.book)})
            case ["cards"] if sound:
                with site.hanging:
                    self._answer(lambda: self._cards(sound))
            case ["cards", id] if png := site.gallery.png(id):
                self._send("image/png", png, "max-age=86400, immutable")
            case ["print"] if sound:
                self._answer(self._downloads)
            case ["pdf"] if sound and asked.get("paper") in PAPERS:
                with site.printing:
                    self._answer(lambda: self._pdf(asked.get("name", ""), asked["paper"]))
            case ["odds"] if sound:
                with site.asking:
                    self._answer(lambda: odds(sound, asked.get("of", ""), site.language))
            case _:
                self.send_error(HTTPStatus.NOT_FOUND)

    def _is_ours(self, path: str) -> bool:
        """Whether the request is from our own page, and not by DNS rebinding or another site."""
        name = self.headers.get("Host", "").lower().partition(":")[0]
        asker = self.headers.get("Sec-Fetch-Site", "none")
        return name in ("127.0.0.1", "localhost") and (
            path == "/" or asker in ("same-origin", "none")
        )

    def _cards(self, edition: Edition) -> dict[str, Any]:
        return {"cards": [picture._asdict() for picture in self.server.gallery.hang(edition.book)]}

    def _downloads(self) -> dict[str, Any]:
        files = downloads(self.server.editions.for_print(), "a4")
        return {"files": [{"name": name, "title": plain(files[name].title)} for name in files]}

    def _pdf(self, name: str, paper: str) -> bytes | None:
        file = downloads(self.server.editions.for_print(), paper).get(name)
        return file.pdf() if file else None

    def _stream_news(self) -> None:
        self._start("text/event-stream", "no-store")
        self.end_headers()
        news = None
        while news := self.server.editions.after(news, _QUIET):
            self.wfile.write(f"retry: 500\ndata: {json.dumps(self._told(news))}\n\n".encode())

    def _told(self, news: News) -> dict[str, Any]:
        told: dict[str, Any] = {"problems": problems(news.diagnostics, self.server.language)}
        if news.sound:
            header = news.sound.book.header
            told["title"] = written(header.label) if header.label else header.id
            told["language"] = news.sound.book.language
            told["edition"] = news.sound.number
        return told

    def _answer(self, work: Callable[[], dict[str, Any] | bytes | None]) -> None:
        try:
            answer = work()
        except Fault as failure:
            answer = {"problems": problems(failure.diagnostics, self.server.language)}
        if answer is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif isinstance(answer, bytes):
            self._send("application/pdf", answer)
        else:
            text = json.dumps(answer, ensure_ascii=False)
            self._send("application/json", text.encode(errors="replace"))

    def _send(self, sort: str, body: bytes, keeping: str = "no-store") -> None:
        self._start(sort, keeping)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _start(self, sort: str, keeping: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", sort)
        self.send_header("Cache-Control", keeping)
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, to keep the author's terminal clear."""
