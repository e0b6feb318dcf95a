"""Where the bundled examples are."""

from pathlib import Path


def examples_folder() -> Path:
    """Inside the package when it came from a wheel, and at the top of a checkout otherwise."""
    package = Path(__file__).parents[1]
    bundled = package / "examples"
    return bundled if bundled.is_dir() else package.parents[1] / "examples"
