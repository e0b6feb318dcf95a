"""An IPython shell that behaves like a notebook's kernel, with no kernel around it."""

import contextlib
import re
import shutil
import subprocess
import sys
import traceback
import warnings
from typing import Any

import IPython
from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import LSString, SList
from traitlets.config import Config

from nbaudit.execution.outputs import LoggedStream, OutputLog
from nbaudit.sandbox.host import PACKAGE

_TRACEBACK_FRAMES = 30
_MACHINERY = (str(PACKAGE), *IPython.__path__)
_TIME_MAGIC = re.compile(r"\A(\s*)%%time\b.*")
_CAPTURE_MAGIC = re.compile(r"\s*%%capture\b.*")


class _Compiler(CachingCompiler):  # type: ignore[misc]
    cell_number = 0

    def get_code_name(self, *_: object) -> str:
        return f"<cell {self.cell_number}>"


class _Results(DisplayHook):  # type: ignore[misc]
    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, data: dict[str, Any], metadata: Any = None) -> None:
        fields = {"data": data, "metadata": metadata or {}, "execution_count": self.prompt_count}
        self.shell.output_log.add({"output_type": "execute_result", **fields})

    def log_output(self, data: dict[str, Any]) -> None:
        pass

    def finish_displayhook(self) -> None:
        self._is_active = False


class _Displays(DisplayPublisher):  # type: ignore[misc]
    def publish(self, data: dict[str, Any], metadata: Any = None, *_: Any, **options: Any) -> None:
        if not options.get("update"):
            fields = {"data": data, "metadata": metadata or {}}
            self.shell.output_log.add({"output_type": "display_data", **fields})

    def clear_output(self, wait: bool = False) -> None:
        self.shell.output_log.clear()


class NotebookShell(InteractiveShell):  # type: ignore[misc]
    output_log: OutputLog
    _error: BaseException | None = None

    def init_history(self) -> None:
        # %cd and %store keep their state here, by default in a folder that a job cannot write.
        self.db: dict[str, Any] = {}
        super().init_history()

    def log_to(self, log: OutputLog) -> None:
        self.output_log = log
        sys.stdout = LoggedStream(log, "stdout", 1)
        sys.stderr = LoggedStream(log, "stderr", 2)

    def execute(self, number: int, source: str) -> BaseException | None:
        self.compile.cell_number = number
        self._error = None
        self.run_cell(source, store_history=True)
        return None if _is_clean_exit(self._error) else self._error

    def run_cell(self, *args: Any, **kwargs: Any) -> Any:
        # %%capture runs its body as a cell of its own, and swallows that cell's error.
        result = super().run_cell(*args, **kwargs)
        if self._error is None:
            before = result.error_before_exec
            self._error = result.error_in_exec if before is None else before
        return result

    def transform_cell(self, raw_cell: str) -> str:
        """Keep the cell's own line numbers, which %%time and leading blank lines would shift."""
        cell = _TIME_MAGIC.sub(r"\1", raw_cell)
        blank = "\n" * cell[: len(cell) - len(cell.lstrip())].count("\n")
        if capture := _CAPTURE_MAGIC.match(cell):
            cell = f"{capture[0]}\n{blank}{cell[capture.end() :]}"
        return blank + str(super().transform_cell(cell))

    def system(self, command: str) -> None:
        sys.stdout.write(self._run_command(self.var_expand(command, depth=1)))

    def getoutput(self, command: str, split: bool = True, depth: int = 0) -> Any:
        text = self._run_command(self.var_expand(command, depth=depth + 1))
        return SList(text.splitlines()) if split else LSString(text)

    def _run_command(self, command: str) -> str:
        # IPython's own way starts a new session, which a job may not.
        finished = subprocess.run(
            command,
            shell=True,
            executable=shutil.which("bash"),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            check=False,
        )
        self.user_ns["_exit_code"] = finished.returncode
        return finished.stdout

    def showtraceback(self, exc_tuple: Any = None, *_: Any, **__: Any) -> None:
        error = (exc_tuple or sys.exc_info())[1]
        if error is None or _is_clean_exit(error):
            return
        summary = traceback.TracebackException.from_exception(error, limit=_TRACEBACK_FRAMES)
        summary.stack[:] = (f for f in summary.stack if not f.filename.startswith(_MACHINERY))
        lines = summary.format()
        self.output_log.add(
            {
                "output_type": "error",
                "ename": type(error).__name__,
                "evalue": message_of(error),
                "traceback": [line.rstrip("\n")[:5000] for line in lines],
            }
        )

    def showsyntaxerror(self, *_: Any, **__: Any) -> None:
        self.showtraceback()

    def enable_gui(self, gui: str | None = None) -> None:
        pass

    def enable_matplotlib(self, gui: str | None = None) -> Any:
        return super().enable_matplotlib("inline")

    def ask_exit(self) -> None:
        raise SystemExit

    # IPython keeps every output and a highlighted copy of every traceback for its history.
    def _tee(self, channel: str) -> contextlib.nullcontext[None]:
        return contextlib.nullcontext()

    def _format_exception_for_storage(self, *_: Any, **__: Any) -> dict[str, str]:
        return {}


def _is_clean_exit(error: BaseException | None) -> bool:
    return isinstance(error, SystemExit) and not error.code


def message_of(error: BaseException) -> str:
    try:
        return str(error)[:2000].encode(errors="replace").decode()
    except Exception:
        return ""


def notebook_shell() -> NotebookShell:
    """The process's one shell, made on first use."""
    if not NotebookShell.initialized():
        NotebookShell.instance(
            config=Config({"HistoryManager": {"enabled": False}}),
            compiler_class=_Compiler,
            displayhook_class=_Results,
            display_pub_class=_Displays,
            colors="nocolor",
            display_page=True,
        )
        warnings.filterwarnings("ignore", "To exit: use")
    shell: NotebookShell = NotebookShell.instance()
    return shell
