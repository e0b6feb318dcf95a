"""The `nbaudit` command. Each module here holds the subcommand of its name, imported when used."""

import pkgutil
from importlib import import_module
from typing import Any

import click

from nbaudit.errors import InputError, ServiceFault
from nbaudit_api.core.problems import Problem


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name.replace("_", "-") for name in modules if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (InputError, Problem, ServiceFault, PermissionError, FileNotFoundError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands)
@click.version_option(package_name="nbaudit")
def main() -> None:
    """Re-run a statistical analysis in a sandbox, audit it, and grade the result."""
