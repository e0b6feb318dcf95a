"""The operator's settings, for commands that need no database and must start quickly."""

from typing import Any

import click
from pydantic import ValidationError

from nbaudit_api.core.settings import Settings


def read_settings(**overrides: Any) -> Settings:
    try:
        return Settings(**overrides)
    except ValidationError as error:
        lines = [f"NBAUDIT_{str(each['loc'][0]).upper()}: {each['msg']}" for each in error.errors()]
        raise click.ClickException("\n".join(lines)) from error
