from pathlib import Path

import click

from nbaudit.environments import build as builder
from nbaudit.environments.store import available
from nbaudit_api.cli._settings import read_settings

_SHOWN = ("pandas", "numpy", "scikit-learn", "statsmodels")


@click.group()
def env() -> None:
    """Manage the named environments in which notebooks can run."""


@env.command()
@click.argument("name")
@click.argument(
    "requirements", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--python", metavar="PATH", help="Another interpreter, 3.11 or later.")
def build(name: str, requirements: Path | None, python: str | None) -> None:
    """Build NAME from a requirements file. `colab` and `current` need none."""
    folder = read_settings().environments_folder
    click.echo(f"Building {name} in {folder} ...", err=True)
    builder.build(folder, name, requirements, python)
    click.echo(_described(folder, name))
    click.echo(f"List it in an assignment, or use: nbaudit audit FILE --env {name}", err=True)


@env.command(name="list")
def list_() -> None:
    """Show each environment and its main libraries."""
    folder = read_settings().environments_folder
    for name in available(folder):
        click.echo(_described(folder, name))


@env.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete the environment NAME."""
    builder.remove(read_settings().environments_folder, name)


def _described(folder: Path, name: str) -> str:
    versions = builder.versions(folder, name)
    return f"{name:<12}" + ", ".join(f"{library} {versions[library]}" for library in _SHOWN)
