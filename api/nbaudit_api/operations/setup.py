"""Times and logs each request under its route's pattern, since a real path can hold a secret."""

import logging
import time
from http import HTTPMethod

from fastapi import FastAPI
from prometheus_client import CollectorRegistry, Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nbaudit_api.operations.metrics import QueueCollector

log = logging.getLogger("nbaudit_api.requests")


def install(app: FastAPI) -> None:
    registry = app.state.metrics = CollectorRegistry()
    registry.register(QueueCollector(app.state.site))
    labels = ["method", "route", "status"]
    seconds = Histogram("nbaudit_request_seconds", "Time to answer.", labels, registry=registry)
    app.add_middleware(Observer, seconds=seconds)


class Observer:
    def __init__(self, app: ASGIApp, seconds: Histogram) -> None:
        self.app = app
        self.seconds = seconds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started, status = time.perf_counter(), 500

        async def note_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self.app(scope, receive, note_status)
        finally:
            self._record(scope, status, time.perf_counter() - started)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
        facts = {
            "method": method,
            "route": getattr(scope.get("route"), "path", ""),
            "status": status,
        }
        self.seconds.labels(**facts).observe(seconds)
        # Pages poll, so reads that succeed would drown everything else.
        level = logging.DEBUG if method == "GET" and status < 400 else logging.INFO
        log.log(level, "Request", extra=facts | {"seconds": round(seconds, 3)})
