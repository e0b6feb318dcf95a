"""The files that came with a notebook, and which of them a path or URL means."""

import filecmp
import re
import shutil
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

# Browsers and Colab add this to the name of a second copy.
_COPY_NUMBER = re.compile(r" ?\(\d+\)(?=\.|$)")


class NotSupplied(FileNotFoundError):
    """The message says which file to attach."""


class SeveralMatch(FileNotFoundError):
    """The message names the candidates."""


def is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://", "ftp://"))


def parts_of(reference: str) -> list[str]:
    """The folders and name in a path of any system, or in a URL."""
    path = unquote(urlsplit(reference).path) if is_url(reference) else reference
    return [part for part in re.split(r"[\\/]", path) if part not in ("", ".")]


def name_in(reference: str) -> str:
    return next(reversed(parts_of(reference)), reference)


class SuppliedFiles:
    """The student's own files hide the assignment's. Unpacked ones are already in place.

    Links stand for copies only if `confined`, which keeps their targets from being written.
    """

    def __init__(
        self,
        own: dict[str, Path],
        unpacked: dict[str, Path],
        shared: dict[str, Path],
        confined: bool,
    ) -> None:
        self.own = own | unpacked
        self.shared = shared
        self.all = shared | self.own
        self._unpacked = unpacked
        self._link = confined

    def find(self, reference: str) -> str | None:
        """The file of that name. Of several, the one whose folders match best."""
        if reference in self.all:
            return reference
        wanted = _folded(reference)
        if not wanted:
            return None
        named = [key for key in self.all if _folded(key)[-1:] == wanted[-1:]] or [
            key
            for key in self.all
            if _COPY_NUMBER.sub("", name_in(key).casefold()) == _COPY_NUMBER.sub("", wanted[-1])
        ]
        if not named:
            return None
        depth = {key: _shared_ending(_folded(key), wanted) for key in named}
        first, *others = (key for key in named if depth[key] == max(depth.values()))
        for other in others:
            if not filecmp.cmp(self.all[first], self.all[other], shallow=False):
                raise SeveralMatch(
                    f"{reference} could mean {first} or {other}. Use one of those paths."
                )
        return first

    def lay_out(self, folder: Path, *, also_under_data: bool) -> None:
        """Put each file at its own path in the notebook's folder."""
        paths = {p: key for p, key in self._relative_paths().items() if key not in self._unpacked}
        for path, key in paths.items():
            _place(self.all[key], folder / path, link=self._link and key not in self.own)
        for path, key in paths.items():
            if also_under_data and path.parts[0] != "data":
                _place(self.all[key], folder / "data" / path, link=self._link)

    def lay_out_one(self, key: str, folder: Path) -> Path:
        place = folder / str(list(self.all).index(key)) / name_in(key)
        _place(self.all[key], place, link=self._link)
        return place

    def lay_out_all(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for path, key in self._relative_paths().items():
            _place(self.all[key], folder / path, link=self._link)

    def _relative_paths(self) -> dict[PurePosixPath, str]:
        """A file known only by a URL, or by a path that leaves the folder, goes by its name."""
        paths = {PurePosixPath(key): key for key in self.all if _stays_inside(key)}
        placed = {self.all[key] for key in paths.values()}
        for key, file in self.all.items():
            if file not in placed and _stays_inside(name_in(key)):
                paths.setdefault(PurePosixPath(name_in(key)), key)
        return paths


def _folded(reference: str) -> list[str]:
    return parts_of(reference.casefold())


def _shared_ending(one: list[str], other: list[str]) -> int:
    pairs = list(zip(reversed(one), reversed(other), strict=False))
    return next((depth for depth, (a, b) in enumerate(pairs) if a != b), len(pairs))


def _stays_inside(key: str) -> bool:
    path = PurePosixPath(key)
    return bool(path.parts) and not (is_url(key) or path.is_absolute() or ".." in path.parts)


def _place(file: Path, place: Path, *, link: bool) -> None:
    """Where two files want one place the first keeps it; the other is still found by name."""
    if place.exists() or any(parent.is_file() for parent in place.parents):
        return
    place.parent.mkdir(parents=True, exist_ok=True)
    if link:
        place.symlink_to(file)
    else:
        shutil.copyfile(file, place)
