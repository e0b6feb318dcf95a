"""Opens the installation that the environment's settings describe."""

from typing import Any

import click
from pydantic import ValidationError
from sqlalchemy.exc import OperationalError

from nbaudit_api.core.migrate import migrate
from nbaudit_api.core.settings import Settings
from nbaudit_api.core.site import Site


def read_settings(**overrides: Any) -> Settings:
    try:
        return Settings(**overrides)
    except ValidationError as error:
        lines = [f"NBAUDIT_{str(each['loc'][0]).upper()}: {each['msg']}" for each in error.errors()]
        raise click.ClickException("\n".join(lines)) from error


def open_site(**overrides: Any) -> Site:
    """The site, with its database up to date."""
    try:
        site = Site(read_settings(**overrides))
        migrate(site)
    except OperationalError as error:
        raise click.ClickException(f"The database cannot be reached: {error.orig}") from error
    except OSError as error:
        raise click.ClickException(f"NBAUDIT_HOME cannot be used: {error}") from error
    return site
