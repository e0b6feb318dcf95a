"""Shell commands and magics that would install, download or look on another machine."""

import itertools
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from typing import Any

from nbaudit.execution.adapting.downloads import Downloads
from nbaudit.execution.adapting.paths import Paths
from nbaudit.execution.adapting.supplied import is_url, name_in
from nbaudit.execution.shell import NotebookShell

_START = r"(?:^|(?<=[;&|\n]))\s*(?:sudo +)?"
_REST = r"(?:\"[^\"]*\"|'[^']*'|>&|[^;&|\n])*"
_INSTALL = re.compile(
    _START + r"(?:\S*python[\d.]*['\"]? +-m +|uv +)?(?:pip3?|conda|mamba|apt|apt-get)"
    r"(?: +-\S+)* +(?:install|uninstall|update|upgrade)\b" + _REST
)
_DOWNLOAD = re.compile(_START + r"(wget|curl) " + _REST)


def install(
    shell: NotebookShell, paths: Paths, downloads: Downloads, note: Callable[[str], None]
) -> None:
    def skip(command: str) -> str:
        command = command.strip().replace(f"{sys.executable} -m ", "")
        note(f"`{command}` was skipped: notebooks use the packages that are installed.")
        return " true "

    def adapt(command: str) -> str:
        command = _INSTALL.sub(lambda match: skip(match[0]), command)
        return paths.in_command(_DOWNLOAD.sub(lambda match: _as_copy(match, downloads), command))

    start_process, run_in_shell = subprocess.Popen.__init__, os.system

    def start_adapted(process: Any, args: Any, *more: Any, **options: Any) -> None:
        command = args if isinstance(args, str) else _as_text(args)
        if (adapted := adapt(command)) != command:
            args, options = adapted, options | {"shell": True}
        start_process(process, args, *more, **options)

    subprocess.Popen.__init__ = start_adapted  # type: ignore[method-assign, assignment]
    os.system = lambda command: run_in_shell(adapt(os.fsdecode(command)))
    for tool in ("pip", "conda", "mamba"):
        shell.register_magic_function(_runner(shell, tool), magic_name=tool)
    _skip_missing_extensions(shell, note)


def _as_text(args: Any) -> str:
    words = [args] if isinstance(args, bytes | os.PathLike) else args
    return shlex.join(map(os.fsdecode, words))


def _runner(shell: NotebookShell, tool: str) -> Callable[[str], None]:
    return lambda line: shell.system(f"{tool} {line}")


def _as_copy(match: re.Match[str], downloads: Downloads) -> str:
    """Rewrite a wget or curl command to copy the supplied file to where it would have saved it."""
    command, redirect, destination = match[0].partition(" >")
    try:
        words = shlex.split(command)
    except ValueError:
        return match[0]
    url = next(filter(is_url, words), None)
    if url is None or (file := downloads.file_for(url)) is None:
        return match[0]
    after = dict(itertools.pairwise(words))
    if match[1] == "wget":
        target = after.get("-O") or f"{after.get('-P', '.')}/{name_in(url)}"
    else:
        keeps_name = any(re.fullmatch(r"-\w*O\w*", word) for word in words)
        target = after.get("-o") or after.get("--output") or (name_in(url) if keeps_name else "-")
    if target == "-":
        return f" cat {shlex.quote(str(file))}{redirect}{destination} "
    # Opened here, where a path from another machine or a link to a shared file is dealt with.
    content = file.read_bytes()
    with open(target, "wb") as copy:  # noqa: PTH123
        copy.write(content)
    return " true "


def _skip_missing_extensions(shell: NotebookShell, note: Callable[[str], None]) -> None:
    load = shell.extension_manager.load_extension

    def load_if_installed(name: str) -> Any:
        try:
            return load(name)
        except ModuleNotFoundError:
            note(f"`%load_ext {name}` was skipped: that extension is not installed.")
            return None

    shell.extension_manager.load_extension = load_if_installed
