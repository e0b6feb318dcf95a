"""The owner's handle on a warm process."""

import os
import select
import site
import socket
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from nbaudit.claims.tagging import pretrained
from nbaudit.errors import ServiceFault
from nbaudit.sandbox.host import PACKAGE
from nbaudit.sandbox.launch import LAUNCH_FILE, MEGABYTE, Launch
from nbaudit.sandbox.protocol import NUMBER, Purpose

_START_SECONDS = 300
# How the machine's libraries are found and tuned. Nothing else of the owner's is passed on.
_INHERITED = ("LD_LIBRARY_PATH", "OPENBLAS_")
_FIXED_ENVIRONMENT = {
    "LANG": "C.UTF-8",
    "TZ": "UTC",
    "USER": "student",
    "PYTHONHASHSEED": "0",
    "PYTHONBREAKPOINT": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "PLOTLY_RENDERER": "plotly_mimetype",
    # A fork is safe only from a process with one thread.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "NUMEXPR_NUM_THREADS": "1",
    "JE_ARROW_MALLOC_CONF": "background_thread:false",
    "ARROW_DEFAULT_MEMORY_POOL": "system",
    "LOKY_MAX_CPU_COUNT": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    # Reuse the memory of freed arrays, which glibc would hand back only to fault it in again.
    "MALLOC_MMAP_THRESHOLD_": str(32 * MEGABYTE),
    "MALLOC_TRIM_THRESHOLD_": str(64 * MEGABYTE),
}


class WarmProcess:
    """Starts at once and warms up in the background. If its owner dies, it removes `parent`."""

    def __init__(self, python: Path, parent: Path, purpose: Purpose) -> None:
        self._home = Path(tempfile.mkdtemp(prefix="warm-", dir=parent))
        self._log = tempfile.TemporaryFile(dir=parent)  # noqa: SIM115
        self._ready = False
        self.control, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [python, "-P", PACKAGE / "sandbox" / "bootstrap.py", parent, purpose],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=self._log,
                env=self._environment(python),
                cwd=self._home,
                start_new_session=True,
            )

    def _environment(self, python: Path) -> dict[str, str]:
        inherited = {name: os.environ[name] for name in os.environ if name.startswith(_INHERITED)}
        return {
            **inherited,
            **_FIXED_ENVIRONMENT,
            "PATH": f"{python.parent}:/usr/local/bin:/usr/bin:/bin",
            pretrained.SETTING: str(pretrained.pretrained_folder()),
            "PYTHONUSERBASE": site.getuserbase(),
            "HOME": str(self._home),
            "TMPDIR": str(self._home),
            # Matplotlib's list of fonts takes seconds to rebuild.
            "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache"),
        }

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def wait_until_ready(self, on_tick: Callable[[], None]) -> None:
        for _ in range(_START_SECONDS):
            if self._ready:
                return
            on_tick()
            if select.select([self.control], [], [], 1)[0]:
                self.receive()
                self._ready = True
        raise ServiceFault(f"The warm process did not start in {_START_SECONDS} seconds.")

    def fork(self, launch: Launch) -> tuple[int, socket.socket]:
        """Start a task. Returns its process id and its channel."""
        launch.scratch.mkdir(parents=True)
        (launch.folder / LAUNCH_FILE).write_text(launch.model_dump_json(), encoding="utf-8")
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self.control, [os.fsencode(launch.folder)], [theirs.fileno()])
        return self.receive(), ours

    def receive(self) -> int:
        answer = self.control.recv(NUMBER.size, socket.MSG_WAITALL)
        if len(answer) != NUMBER.size:
            raise ServiceFault(f"The warm process stopped. {self.log_tail()}".strip())
        return int(NUMBER.unpack(answer)[0])

    def log_tail(self) -> str:
        size = os.fstat(self._log.fileno()).st_size
        return os.pread(self._log.fileno(), 2000, max(0, size - 2000)).decode(errors="replace")

    def close(self) -> None:
        self.control.close()
        if not self._ready:
            self._process.kill()
        try:
            self._process.wait(timeout=10)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._log.close()
