"""A scratch site, and requests to it that skip the network and Django's test client."""

import io
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from statistics import median, quantiles
from typing import Any
from unittest import mock
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY

from accounts.models import Player, User
from config.hosting import background
from config.wsgi import application
from scripts.visitor import Visitor

CSRF_TOKEN = "b" * 32
Measure = Callable[[], float]

# No jobs run in this process: their CPU time would count in whichever request was being timed.
mock.patch.object(background, "start").start()


def new_member(name: str) -> Player:
    return Player.objects.create(user=User.objects.create(username=name, email=f"{name}@x.example"))


def session_key(user: User) -> str:
    session = import_module(settings.SESSION_ENGINE).SessionStore()
    session[SESSION_KEY] = str(user.pk)
    session[BACKEND_SESSION_KEY] = "accounts.backends.LoginBackend"
    session[HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return str(session.session_key)


def visitor_with(port: int, session: str) -> Visitor:
    visitor = Visitor(port)
    visitor.cookies[settings.SESSION_COOKIE_NAME] = session
    return visitor


@dataclass
class Browser:
    session: str = ""
    app: Callable[..., Any] = application
    body: bytes = field(default=b"", repr=False)

    @classmethod
    def of(cls, player: Player) -> "Browser":
        assert player.user
        return cls(session_key(player.user))

    def cost(
        self, address: str, form: Mapping[str, object] | None = None, status: str = "200 OK"
    ) -> float:
        """Make one request, as htmx if it has a form, and return the CPU seconds that it took."""
        path, _mark, query = address.partition("?")
        body = urlencode({**form, "csrfmiddlewaretoken": CSRF_TOKEN}).encode() if form else b""
        cookies = (f"csrf={CSRF_TOKEN}", f"session={self.session}", "zone=UTC", "helped=1")
        environ = {
            "REQUEST_METHOD": "POST" if form else "GET",
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "SERVER_NAME": "localhost",
            "SERVER_PORT": "80",
            "REMOTE_ADDR": "127.0.0.1",
            "HTTP_HOST": "localhost",
            "HTTP_ACCEPT_ENCODING": "gzip",
            "HTTP_COOKIE": "; ".join(settings.COOKIE_PREFIX + cookie for cookie in cookies),
            "wsgi.input": io.BytesIO(body),
            "wsgi.errors": sys.stderr,
            "wsgi.url_scheme": "http",
        }
        if form:
            environ["CONTENT_TYPE"] = "application/x-www-form-urlencoded"
            environ["CONTENT_LENGTH"] = str(len(body))
            environ["HTTP_HX_REQUEST"] = "true"
            environ["HTTP_ORIGIN"] = "http://localhost"
        statuses: list[str] = []
        started = time.process_time()
        response = self.app(environ, lambda status, headers: statuses.append(status))
        self.body = b"".join(response)
        response.close()
        spent = time.process_time() - started
        assert statuses == [status], (address, statuses)
        return spent


def interleave(measures: Mapping[str, Measure], rounds: int) -> dict[str, float]:
    """Take turns, so that a busy moment falls on all alike, and return each median."""
    samples: dict[str, list[float]] = {name: [] for name in measures}
    for _ in range(rounds):
        for name, measure in measures.items():
            samples[name].append(measure())
    return {name: median(costs) for name, costs in samples.items()}


def report(what: str, cost: float, base: float, target: float | None = None) -> None:
    verdict = ""
    if target:
        verdict = f"target {target:g}: {'met' if cost / base <= target else 'MISSED'}"
    print(f"  {what:<46}{1000 * cost:9.2f} ms {cost / base:7.2f}×  {verdict}", flush=True)


def percentiles(waits: Sequence[float]) -> str:
    milliseconds = [1000 * wait for wait in quantiles(waits, n=100)]
    return f"p50 {milliseconds[49]:.0f} ms   p99 {milliseconds[98]:.0f} ms"


def report_waits(what: str, waits: Sequence[float], errors: int | None = None) -> None:
    line = f"  {what:<46}{percentiles(waits)}"
    print(line if errors is None else f"{line}   {errors} errors", flush=True)
