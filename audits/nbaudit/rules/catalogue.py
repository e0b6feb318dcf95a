"""The rule reference, read from the rules' docstrings without importing them."""

import ast
import hashlib
import threading
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from nbaudit.report import QUESTIONS, Cluster

SECTIONS = {
    "Flagged when": "flagged_when",
    "Not flagged": "not_flagged",
    "Shown": "shown",
    "Method": "method",
}
_READING = threading.Lock()


class RuleInfo(BaseModel):
    id: str
    cluster: Cluster
    title: str
    flagged_when: str = ""
    not_flagged: str = ""
    shown: str = ""
    method: str = ""


def _modules() -> list[tuple[Cluster, Path]]:
    folder = Path(__file__).parent
    return [(c, path) for c in QUESTIONS for path in sorted((folder / c).glob("[!_]*.py"))]


def catalogue() -> list[RuleInfo]:
    # Python 3.11 raises SystemError when two threads are in `ast.parse` at once.
    with _READING:
        return _read_all()


@cache
def _read_all() -> list[RuleInfo]:
    return [_read(cluster, path) for cluster, path in _modules()]


@cache
def rules_version() -> str:
    """Changes whenever a rule's source does."""
    sources = b"".join(path.read_bytes() for _, path in _modules())
    return hashlib.sha256(sources).hexdigest()[:12]


def _read(cluster: Cluster, path: Path) -> RuleInfo:
    docstring = ast.get_docstring(ast.parse(path.read_bytes())) or ""
    title, *paragraphs = (" ".join(part.split()) for part in docstring.split("\n\n"))
    sections: dict[str, str] = {}
    current = "method"
    for paragraph in paragraphs:
        heading, _, text = paragraph.partition(": ")
        if heading in SECTIONS:
            current, paragraph = SECTIONS[heading], text
        sections[current] = f"{sections.get(current, '')} {paragraph}".strip()
    return RuleInfo(id=path.stem.replace("_", "-"), cluster=cluster, title=title, **sections)
