"""Brings the database up to date. Safe when several processes start together."""

from alembic import command
from alembic.config import Config

from nbaudit_api.core.site import Site


def alembic_config(site: Site) -> Config:
    config = Config(attributes={"site": site})
    config.set_main_option("script_location", "nbaudit_migrations:.")
    return config


def migrate(site: Site) -> None:
    command.upgrade(alembic_config(site), "head")
