import secrets
from collections.abc import Callable, Iterator

import click
from sqlalchemy import select

from nbaudit.claims.tagging.pretrained import pretrained_folder
from nbaudit.errors import ServiceFault
from nbaudit.sandbox.host import confinement_problem
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.cli._site import open_site
from nbaudit_api.core.broker import celery_app
from nbaudit_api.core.site import Site
from nbaudit_api.jobs.models import Job
from nbaudit_api.jobs.workers import live_workers
from nbaudit_api.submissions.limits import check_disk

# Whether it is in order, and what was found.
Result = tuple[bool, str]


@click.command()
def doctor() -> None:
    """Check this installation, and prove that notebooks are confined on this host."""
    site = open_site(trusted=False)
    checks = {
        "database": _database,
        "files": _files,
        "broker": _broker,
        "workers": _workers,
        "model": _model,
        "confinement": _confinement,
    }
    healthy = True
    for name, check in checks.items():
        for good, found in _guarded(check, site):
            mark = click.style("ok  ", fg="green") if good else click.style("FAIL", fg="red")
            click.echo(f"{mark} {name:<12} {found}")
            healthy &= good
    raise SystemExit(not healthy)


def _guarded(check: Callable[[Site], Iterator[Result]], site: Site) -> Iterator[Result]:
    try:
        yield from check(site)
    except Exception as error:
        yield False, str(error)


def _database(site: Site) -> Iterator[Result]:
    yield True, f"{site.engine.url.render_as_string()} is up to date"
    with site.transaction() as db:
        if parked := db.query(Job).filter_by(status="parked").count():
            yield False, f"{parked} parked jobs wait for staff to retry them"


def _files(site: Site) -> Iterator[Result]:
    check_disk(site)
    probe = site.files.put(secrets.token_bytes())
    stored = site.files.last_kept(probe.digest) is not None
    site.files.delete(probe.digest)
    yield stored, f"a file was written to {site.settings.files_url or site.files.folder}"


def _broker(site: Site) -> Iterator[Result]:
    if site.settings.broker_url is None:
        yield True, "embedded"
        return
    with celery_app(site.settings.broker).connection() as connection:
        connection.ensure_connection(max_retries=0)
        yield True, f"{connection.as_uri()} answers"


def _workers(site: Site) -> Iterator[Result]:
    with site.transaction() as db:
        workers = live_workers(db)
        options = db.execute(select(Assignment.slug, Assignment.options)).all()
    yield True, f"{len(workers)} running, with {sum(each.slots for each in workers)} slots"
    for worker in workers:
        if worker.key_fingerprint != site.key_fingerprint:
            yield False, f"{worker.name} has another secret key: set NBAUDIT_SECRET_KEY everywhere"
    for slug, each in options:
        needed = set(each.environments)
        if workers and not any(needed <= set(worker.environments) for worker in workers):
            yield False, f"none has the environments of {slug}: {', '.join(sorted(needed))}"


def _model(site: Site) -> Iterator[Result]:
    yield True, f"claims are read with {pretrained_folder()}"


def _confinement(site: Site) -> Iterator[Result]:
    if problem := confinement_problem():
        raise ServiceFault(problem)
    with site.auditor() as auditor:
        for proof in auditor.prove_confinement():
            yield proof.holds, f"{proof.bound}: {proof.detail}"
