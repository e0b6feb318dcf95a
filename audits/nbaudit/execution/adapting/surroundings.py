"""Set up everything that a notebook expects around it."""

import ast
import os
import re
import sys
from pathlib import Path

from nbaudit.execution.adapting import commands, unattended
from nbaudit.execution.adapting.colab import Colab
from nbaudit.execution.adapting.downloads import Downloads
from nbaudit.execution.adapting.old_pandas import OldPandas
from nbaudit.execution.adapting.paths import Paths
from nbaudit.execution.adapting.supplied import SuppliedFiles
from nbaudit.execution.messages import Channel, Noted, RunRequest
from nbaudit.execution.shell import NotebookShell
from nbaudit.execution.uploads import Contents
from nbaudit.notebook import Cell
from nbaudit.sandbox.launch import Launch

_MOST_NOTES = 50
_NAMES_DATA_FOLDER = re.compile(r"""\bdata[/\\"']|^\s*[!%].*\bdata\b""", re.MULTILINE)


class Surroundings:
    def __init__(
        self, launch: Launch, request: RunRequest, contents: Contents, channel: Channel
    ) -> None:
        self._launch = launch
        self._contents = contents
        self._channel = channel
        self._noted: set[str] = set()
        self.files = SuppliedFiles(
            request.data, contents.companions(), request.shared, launch.confined
        )
        self._colab = Colab(self.files, self.note)
        cells = contents.notebook.cells if contents.notebook else []
        self._old_pandas = OldPandas(cells, lambda text: self.note(text, may_be_versions=True))

    def install(self, shell: NotebookShell, source: str) -> None:
        folder, confined = self._contents.folder, self._launch.confined
        # Unless it is wanted, a second copy would only turn up twice in a search for files.
        names_data = _NAMES_DATA_FOLDER.search(source) is not None
        self.files.lay_out(folder, also_under_data=names_data)
        os.chdir(folder)
        sys.path.insert(0, "")
        sys.argv = [self._contents.main.name]
        if self._contents.main.name.lower().endswith(".py"):
            shell.user_ns["__file__"] = str(folder / Path(self._contents.main.name).name)
        # IPython's own `open` would bypass the one installed below.
        shell.user_ns.pop("open", None)
        paths = Paths(self.files, folder, self._launch.scratch, self.note)
        paths.install(source)
        downloads = Downloads(self.files, self.note, online=not confined)
        downloads.install(source)
        commands.install(shell, paths, downloads, self.note)
        unattended.install(source)
        self._old_pandas.install()

    def before_cell(self, cell: Cell, tree: ast.AST) -> None:
        self._colab.before_cell(cell, tree)
        self._old_pandas.before_cell(cell)

    def note(self, text: str, may_be_versions: bool = False) -> None:
        if text not in self._noted and (may_be_versions or len(self._noted) < _MOST_NOTES):
            self._noted.add(text)
            note = Noted(text=self.portable(text), may_be_versions=may_be_versions)
            self._channel.send(note)

    def portable(self, text: str) -> str:
        """Without this job's own paths, so that the same upload gives the same report."""
        places = {str(file): key for key, file in self.files.all.items()} | {
            f"{self._contents.folder}/": "",
            str(self._contents.folder): ".",
            str(self._contents.folder.parent): "..",
            str(Path.home()): "~",
            str(self._launch.folder): "",
            str(self._launch.folder.parent): "",
            sys.prefix: "",
        }
        for place, replacement in places.items():
            text = text.replace(place, replacement)
        return text[:2000].encode(errors="replace").decode()
