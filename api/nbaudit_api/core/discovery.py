"""Features are found by their folders, so adding one edits no other file."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

PACKAGE = Path(__file__).parents[1]


def feature_modules(kind: str) -> list[ModuleType]:
    """Import each feature's `<kind>.py` and `<anything>_<kind>.py`."""
    paths = [*PACKAGE.glob(f"*/{kind}.py"), *PACKAGE.glob(f"*/*_{kind}.py")]
    return [
        import_module(f"{PACKAGE.name}.{path.parent.name}.{path.stem}")
        for path in sorted(paths)
        if path.parent.name not in {"core", "cli"}
    ]
