from datetime import timedelta

from sqlalchemy import select

from nbaudit_api.core.database import Database
from nbaudit_api.core.tables import now
from nbaudit_api.jobs.models import WorkerRecord


def live_workers(db: Database) -> list[WorkerRecord]:
    since = now() - timedelta(seconds=db.site.settings.lease_seconds)
    return [*db.scalars(select(WorkerRecord).where(WorkerRecord.seen_at > since))]
