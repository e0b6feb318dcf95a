"""Two ways to run the service for a test: in this process, or as `nbaudit serve` really runs."""

import os
import socket
import subprocess
import sys
import threading
from datetime import timedelta

import httpx
import psutil
import uvicorn
from sqlalchemy import update

from nbaudit_api.core.migrate import migrate
from nbaudit_api.core.settings import Settings
from nbaudit_api.core.site import Site
from nbaudit_api.core.tables import Base, now
from nbaudit_api.jobs.models import Job
from tests.support.servers import free_port, wait_until

NBAUDIT = [sys.executable, "-m", "nbaudit_api"]


def environment(**settings):
    """This process's environment, with these as its only nbaudit settings."""
    others = {name: value for name, value in os.environ.items() if not name.startswith("NBAUDIT_")}
    return others | {f"NBAUDIT_{name.upper()}": str(value) for name, value in settings.items()}


def run_command(*arguments, **settings):
    command = [*NBAUDIT, *map(str, arguments)]
    return subprocess.run(command, env=environment(**settings), capture_output=True, text=True)


class InProcess:
    """The API on a thread, over real HTTP. Jobs wait until the test calls `run_jobs`."""

    def __init__(self, get_auditor, **settings):
        from nbaudit_api.app import create_app

        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.get_auditor = get_auditor
        self.site = Site(Settings(broker_url="memory://localhost", public_url=self.url, **settings))
        migrate(self.site)
        self.app = create_app(self.site)
        self.server = uvicorn.Server(uvicorn.Config(self.app, log_config=None, access_log=False))
        self.thread = threading.Thread(target=self.server.run, args=[[listener]], daemon=True)
        self.thread.start()

    def run_jobs(self, *, audits=True, skip_ahead=timedelta(0)):
        from nbaudit_workers.worker import Worker

        with self.site.transaction() as db:
            db.execute(
                update(Job).where(Job.run_after <= now() + skip_ahead).values(run_after=now())
            )
        Worker(self.site, [self.get_auditor()] if audits else []).work()

    def empty(self):
        with self.site.transaction() as db:
            for table in reversed(Base.metadata.sorted_tables):
                db.execute(table.delete())

    def close(self):
        self.server.should_exit = True
        self.thread.join()
        self.site.engine.dispose()


class Served:
    """`nbaudit serve` in a process of its own, with its Celery worker and broker."""

    def __init__(self, home, *arguments, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = arguments
        self.settings = {"home": home, "slots": 1, "public_url": self.url} | settings
        self.site = Site(Settings(**self.settings))
        self.log = home / "serve.log"
        self.start()

    def start(self):
        self.process = self.spawn("serve", "--port", str(self.port), *self.arguments)
        wait_until(self._answers, "the API")

    def spawn(self, *arguments, **settings):
        """Start another `nbaudit` command on the same installation."""
        with self.log.open("a") as log:
            env = environment(**self.settings | settings)
            return subprocess.Popen([*NBAUDIT, *arguments], env=env, stdout=log, stderr=log)

    def workers(self):
        """The worker processes that `serve` has started."""
        return psutil.Process(self.process.pid).children()

    def run_jobs(self, **_):
        """The worker needs no telling."""

    def close(self):
        self.process.terminate()
        self.process.wait()
        self.site.engine.dispose()

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False
