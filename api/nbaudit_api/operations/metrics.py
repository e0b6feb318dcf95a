"""The queue's state for Prometheus, read from the database so that it covers every worker."""

from collections.abc import Iterator

from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import func, select

from nbaudit_api.core.database import Database
from nbaudit_api.core.site import Site
from nbaudit_api.core.tables import now
from nbaudit_api.jobs.models import Job
from nbaudit_api.jobs.workers import live_workers
from nbaudit_api.submissions.models import Submission


class QueueCollector(Collector):
    def __init__(self, site: Site) -> None:
        self.site = site

    def collect(self) -> Iterator[Metric]:
        with self.site.transaction() as db:
            workers = live_workers(db)
            families = [_jobs(db), _longest_wait(db), _submissions(db)]
        yield from families
        yield GaugeMetricFamily("nbaudit_workers", "Workers with a heartbeat.", len(workers))
        slots = sum(worker.slots for worker in workers)
        yield GaugeMetricFamily("nbaudit_slots", "Audits that can run at once.", slots)


def _jobs(db: Database) -> Metric:
    gauge = GaugeMetricFamily("nbaudit_jobs", "Unfinished jobs.", labels=["kind", "status"])
    query = select(Job.kind, Job.status, func.count()).where(Job.status != "done")
    for kind, status, count in db.execute(query.group_by(Job.kind, Job.status)):
        gauge.add_metric([kind, status], count)
    return gauge


def _longest_wait(db: Database) -> Metric:
    gauge = GaugeMetricFamily(
        "nbaudit_longest_wait_seconds", "How long the oldest due job has waited.", labels=["kind"]
    )
    due = Job.status == "queued", Job.run_after <= now()
    query = select(Job.kind, func.min(Job.run_after)).where(*due).group_by(Job.kind)
    for kind, since in db.execute(query):
        gauge.add_metric([kind], (now() - since).total_seconds())
    return gauge


def _submissions(db: Database) -> Metric:
    gauge = GaugeMetricFamily("nbaudit_submissions", "Submissions.", labels=["status"])
    query = select(Submission.status, func.count()).group_by(Submission.status)
    for status, count in db.execute(query):
        gauge.add_metric([status], count)
    return gauge
