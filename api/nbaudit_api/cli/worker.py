import os
import socket

import click

from nbaudit_api.cli._site import open_site
from nbaudit_api.core.broker import prepare_embedded_broker
from nbaudit_api.core.site import Site
from nbaudit_api.jobs.workers import live_workers
from nbaudit_api.operations.supervising import WORKER_COMMAND


@click.command()
@click.option("--check", is_flag=True, help="Only test that a worker on this host is alive.")
def worker(check: bool) -> None:
    """Run a worker, which audits NBAUDIT_SLOTS submissions at a time."""
    site = open_site()
    if check:
        _check(site)
        return
    if site.settings.trusted:
        raise click.ClickException("A worker never runs unconfined. Unset NBAUDIT_TRUSTED.")
    prepare_embedded_broker(site.settings)
    site.auditor().close()
    site.engine.dispose()
    os.execv(WORKER_COMMAND[0], WORKER_COMMAND)


def _check(site: Site) -> None:
    with site.transaction() as db:
        hosts = {each.name.rpartition(":")[0] for each in live_workers(db)}
    if socket.gethostname() not in hosts:
        raise click.ClickException("No worker on this host has a recent heartbeat.")
