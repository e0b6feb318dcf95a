"""Debian's PostgreSQL and Redis, started on private loopback ports."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

from tests.support.needs import needs


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what, seconds=180):
    """Poll until `condition` gives something true, and return that."""
    deadline, pause = time.monotonic() + seconds, 0.02
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.4)
    return result


def listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self):
        found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = shutil.which("initdb") or (found and found[-1])
        needs(initdb, "PostgreSQL's server (Debian: postgresql)")
        self.bin = Path(initdb).resolve().parent
        self.port = free_port()
        self.numbers = count()
        # PostgreSQL refuses to run as root, and pytest's folders are closed to other users.
        self.account = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        self.folder = Path(tempfile.mkdtemp(prefix="nbaudit-postgres-"))
        if self.account:
            shutil.chown(self.folder, "nobody")
        options = ["--username=nbaudit", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        assert self._spawn("initdb", *options, "--no-sync").wait() == 0
        self.start()

    def start(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self._spawn("postgres", *options)
        ready = [self.bin / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        wait_until(lambda: subprocess.run(ready).returncode == 0, "PostgreSQL")

    def stop(self):
        """Stop at once with no checkpoint, as a crash would."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self):
        import psycopg

        server, name = f"postgresql://nbaudit@127.0.0.1:{self.port}", f"test{next(self.numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _spawn(self, program, *options):
        command = [self.bin / program, "-D", self.folder, *options]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=self.folder, **quiet, **self.account)


class Redis:
    """It saves nothing, so a restart empties it."""

    def __init__(self):
        needs(shutil.which("redis-server"), "Redis (Debian: redis-server)")
        self.port = free_port()
        self.numbers = count()
        self.start()

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(["redis-server", *options], stdout=subprocess.DEVNULL)
        wait_until(lambda: listens(self.port), "Redis")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def new_database(self):
        return f"redis://127.0.0.1:{self.port}/{next(self.numbers)}"


class SeaweedS3:
    def __init__(self, folder):
        needs(shutil.which("weed"), "SeaweedFS (conda-forge: seaweedfs)")
        ports = {
            f"-{server}.port{suffix}": free_port()
            for server in ("master", "volume", "filer", "s3")
            for suffix in ("", ".grpc")
        }
        self.environment = {
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{ports['-s3.port']}",
            "AWS_ACCESS_KEY_ID": secrets.token_hex(8),
            "AWS_SECRET_ACCESS_KEY": secrets.token_hex(16),
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        options = [
            *(f"{name}={port}" for name, port in ports.items()),
            *("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"),
            *("-s3", "-s3.port.iceberg=0", "-master.volumeSizeLimitMB=16", "-volume.max=50"),
            *(f"-{server}.localSocket={server}.sock" for server in ("filer", "s3")),
        ]
        self.process = subprocess.Popen(
            ["weed", f"-logdir={folder}", "server", f"-dir={folder}", *options],
            env=os.environ | self.environment,
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.ports = [*ports.values()]
        self.port = ports["-s3.port"]

    def stop(self):
        self.process.kill()
        self.process.wait()
        for port in self.ports:
            for leftover in Path("/tmp").glob(f"seaweedfs-*-{port}.sock"):
                leftover.unlink()
