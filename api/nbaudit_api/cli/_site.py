"""Opens the installation that the environment's settings describe."""

from typing import Any

import click
from sqlalchemy.exc import OperationalError

from nbaudit_api.cli._settings import read_settings
from nbaudit_api.core.migrate import migrate
from nbaudit_api.core.site import Site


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
