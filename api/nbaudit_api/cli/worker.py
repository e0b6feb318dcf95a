import os

import click

from nbaudit_api.cli._site import open_site
from nbaudit_api.operations.supervising import WORKER_COMMAND


@click.command()
def worker() -> None:
    """Run a worker, which audits NBAUDIT_SLOTS submissions at a time."""
    site = open_site()
    if site.settings.trusted:
        raise click.ClickException("A worker never runs unconfined. Unset NBAUDIT_TRUSTED.")
    site.engine.dispose()
    os.execv(WORKER_COMMAND[0], WORKER_COMMAND)
