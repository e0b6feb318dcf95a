"""Turn an upload into the notebook or table that it holds. Runs only inside a fork."""

import os
from dataclasses import dataclass
from pathlib import Path

from nbaudit.execution.messages import Upload
from nbaudit.intake.archives import unpack
from nbaudit.intake.notebooks import read_notebook
from nbaudit.intake.recognise import kind_of
from nbaudit.notebook import Notebook


@dataclass(frozen=True)
class Contents:
    main: Upload
    # None if the main file is a table.
    notebook: Notebook | None
    # Where a notebook expects to run: beside the files that came with it.
    folder: Path
    # The top of an unpacked archive.
    root: Path

    def companions(self) -> dict[str, Path]:
        """An archive's other files, by their paths from the notebook's folder."""
        files = (file for file in sorted(self.root.rglob("*")) if file.is_file())
        return {
            os.path.relpath(file, self.folder): file for file in files if file != self.main.path
        }


def open_upload(upload: Upload, root: Path) -> Contents:
    root.mkdir(parents=True)
    folder = root
    kind = kind_of(upload.path, upload.name)
    if kind == "archive":
        inner = unpack(upload.path, root)
        upload, folder = Upload(path=inner, name=inner.name), inner.parent
        kind = kind_of(upload.path, upload.name)
    notebook = None if kind == "table" else read_notebook(upload.path, upload.name)
    return Contents(upload, notebook, folder, root)
