"""Clears away what is no longer needed."""

import sqlite3
from contextlib import closing
from datetime import timedelta

from sqlalchemy import delete

from nbaudit_api.core.files import remove_older
from nbaudit_api.core.site import Site
from nbaudit_api.core.tables import now
from nbaudit_api.jobs.models import Job, WorkerRecord
from nbaudit_api.operations.erasing import DISCARD_JOB, delete_unused
from nbaudit_workers.kinds import job, periodic
from nbaudit_workers.run import Run

KEEP_FOR = timedelta(days=1)


@job(DISCARD_JOB, max_attempts=10)
def discard_files(run: Run) -> None:
    with run.finish() as db:
        delete_unused(db, run.job.payload["digests"])


@periodic("tidy", every=timedelta(minutes=10))
def tidy(site: Site) -> None:
    cutoff = now() - KEEP_FOR
    with site.transaction() as db:
        db.execute(delete(Job).where(Job.status == "done", Job.finished_at < cutoff))
        db.execute(delete(WorkerRecord).where(WorkerRecord.seen_at < cutoff))
    remove_older(site.files.incoming, KEEP_FOR.total_seconds())
    if site.settings.broker_url is None:
        # The embedded broker keeps every message that it has delivered.
        with closing(sqlite3.connect(site.settings.broker_file)) as broker, broker:
            broker.execute("DELETE FROM kombu_message WHERE NOT visible")
