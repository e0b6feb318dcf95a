"""Give paths from another machine a meaning here.

Each wrapped call is tried as written first, so code that would work anyway is never redirected.
"""

import builtins
import functools
import io
import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy.lib._datasource
import pandas.io.common
import pandas.io.parquet

from nbaudit.execution.adapting.supplied import SuppliedFiles, name_in, parts_of

_MISSING = (FileNotFoundError, NotADirectoryError, PermissionError)
_WINDOWS = re.compile(r"[A-Za-z]:[\\/]|.*\\")
# Where Colab and Kaggle run a notebook.
_HOSTED_FOLDER = re.compile(r"/(?:content(?!/g?drive)|kaggle/working)(?:/+|$)")
_HOSTED_PATH_IN_COMMAND = re.compile(
    r"""(?<= )(?:(["'])/(?:content|kaggle)/[^"'\\]*\1"""
    r"|/(?:content|kaggle)/(?:\\ |[\w./+-])*)(?=[\s;]|$)"
)
_SYSTEM = (
    "/usr",
    "/etc",
    "/proc",
    "/sys",
    "/dev",
    "/var",
    "/opt",
    "/lib",
    sys.prefix,
    sys.base_prefix,
)

Substitute = Callable[[str], Path | None]


class Paths:
    def __init__(
        self, files: SuppliedFiles, folder: Path, scratch: Path, note: Callable[[str], None]
    ) -> None:
        self._files = files
        self._folder = folder
        # Stands for the root of the other machine, and holds what the notebook writes there.
        self._elsewhere = scratch / "elsewhere"
        self._listing = scratch / "supplied"
        self._note = note
        self._own = (folder, self._elsewhere, self._listing, scratch / "tmp")
        self._scratch = scratch
        self._busy = False

    def install(self, source: str) -> None:
        if "parquet" in source:
            self._install_in_pyarrow()
        for module in (builtins, io, numpy.lib._datasource):
            vars(module)["open"] = self._with_fallback(module.open, self._substitute_for_open)
        for name, substitute in (
            ("stat", self._for_stat),
            ("lstat", self._for_stat),
            ("listdir", self._for_listing),
            ("scandir", self._for_listing),
            ("chdir", self._for_chdir),
            ("mkdir", self._for_mkdir),
            ("remove", self._written),
        ):
            choose = functools.partial(_whatever_the_arguments, substitute)
            setattr(os, name, self._with_fallback(getattr(os, name), choose))
        pandas.io.common.check_parent_directory = lambda _: None
        # Copying a file from Drive over the link that already stands for it is no mistake.
        same = vars(shutil)["_samefile"]
        vars(shutil)["_samefile"] = lambda a, b: not Path(b).is_symlink() and same(a, b)

    def _install_in_pyarrow(self) -> None:
        """It opens files without Python's `open`."""
        import pyarrow.parquet

        pandas.io.parquet.check_parent_directory = lambda _: None
        pyarrow.OSFile = self._with_fallback(pyarrow.OSFile, self._substitute_for_open)
        read = pyarrow.parquet.read_table
        pyarrow.parquet.read_table = self._with_fallback(read, self._for_reading)

    def in_command(self, command: str) -> str:
        """Rewrite Colab's and Kaggle's paths for the shell, which sees only real ones."""

        def replace(match: re.Match[str]) -> str:
            path = shlex.split(match[0])[0]
            place = self._for_reading(path) or self._for_writing(path, keep_content=True)
            return shlex.quote(str(place or path))

        return _HOSTED_PATH_IN_COMMAND.sub(replace, command)

    def _with_fallback(self, original: Any, choose: Callable[..., Path | None]) -> Any:
        @functools.wraps(original)
        def call(*args: Any, **kwargs: Any) -> Any:
            try:
                return original(*args, **kwargs)
            except _MISSING:
                if self._busy or not args or not isinstance(args[0], str | os.PathLike):
                    raise
                # Choosing a substitute makes such calls itself.
                self._busy = True
                try:
                    substitute = choose(os.fsdecode(args[0]), *args[1:], **kwargs)
                finally:
                    self._busy = False
                if substitute is None:
                    raise
            return original(str(substitute), *args[1:], **kwargs)

        return call

    def _substitute_for_open(self, path: str, mode: str = "r", *_: Any, **__: Any) -> Path | None:
        if set(mode) & set("wax+"):
            return self._for_writing(path, keep_content="w" not in mode)
        return self._for_reading(path)

    def _for_reading(self, path: str, *_: Any, **__: Any) -> Path | None:
        return self._written(path) or self._supplied(path)

    def _supplied(self, path: str) -> Path | None:
        if (key := self._files.find(path)) is None:
            return None
        self._note(f"{path} was read from the supplied file {key}.")
        return self._files.lay_out_one(key, self._listing)

    def _for_writing(self, path: str, keep_content: bool) -> Path | None:
        place = self._stand_in(path) if self._is_foreign(path) else Path(path).absolute()
        if not place.is_relative_to(self._scratch):
            return None
        if place.is_symlink():
            original = place.resolve()
            place.unlink()
            if keep_content:
                shutil.copyfile(original, place)
        place.parent.mkdir(parents=True, exist_ok=True)
        return place

    def _written(self, path: str) -> Path | None:
        if self._is_foreign(path) and (place := self._stand_in(path)).exists():
            return place
        return None

    def _for_stat(self, path: str) -> Path | None:
        # `if not exists("clean/x.csv")` must stay true though the raw x.csv was supplied.
        if not self._is_foreign(path):
            return None
        looks_like_a_folder = self._files.all and not Path(name_in(path)).suffix
        return self._for_reading(path) or (self._folder if looks_like_a_folder else None)

    def _for_listing(self, path: str) -> Path | None:
        if not self._is_foreign(path):
            return None
        written = self._written(path)
        if written and any(entry.is_file() for entry in written.iterdir()):
            return written
        self._note(f"The folder {path} was taken to hold the supplied files.")
        self._files.lay_out_all(self._listing / "all")
        return _deepest_match(self._listing / "all", path)

    def _for_chdir(self, path: str) -> Path:
        self._note(f"The folder {path} was taken to be the notebook's own.")
        return _deepest_match(self._folder, path)

    def _for_mkdir(self, path: str) -> Path | None:
        return self._for_writing(path, keep_content=False)

    def _is_foreign(self, path: str) -> bool:
        if _WINDOWS.match(path):
            return True
        absolute = Path(os.path.abspath(path))  # noqa: PTH100
        inside = absolute.is_relative_to(self._scratch)
        if any(map(absolute.is_relative_to, self._own if inside else _SYSTEM)):
            return False
        # Libraries look for their settings in hidden folders.
        parts = (absolute.relative_to(self._scratch) if inside else absolute).parts
        return not any(part.startswith(".") for part in parts)

    def _stand_in(self, path: str) -> Path:
        if hosted := _HOSTED_FOLDER.match(path):
            return self._folder / path[hosted.end() :]
        parts = parts_of(path.removeprefix(str(self._scratch)))
        return self._elsewhere.joinpath(*(part for part in parts if part != ".."))


def _whatever_the_arguments(substitute: Substitute, path: str, *_: Any, **kw: Any) -> Path | None:
    return substitute(path) if kw.get("dir_fd") is None else None


def _deepest_match(folder: Path, path: str) -> Path:
    """The subfolder that the path ends with, or else the folder itself."""
    parts = [part for part in parts_of(path) if part != ".."]
    endings = (folder.joinpath(*parts[start:]) for start in range(len(parts)))
    return next((ending for ending in endings if ending.is_dir()), folder)
