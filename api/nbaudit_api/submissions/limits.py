"""What an upload is refused for, apart from its content."""

import math
import shutil
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select

from nbaudit.intake.limits import MB
from nbaudit.intake.recognise import Kind
from nbaudit.sandbox.host import confinement_problem
from nbaudit_api.assignments.data import MAX_NAME_BYTES
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import FULL_DISK, Problem
from nbaudit_api.core.site import Site
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import User
from nbaudit_api.submissions.inputs import BUNDLED
from nbaudit_api.submissions.models import Submission

MAX_CLAIM = 10_000
MAX_KEY = 255
HOUR = timedelta(hours=1)
SENT_SINCE = (
    select(Submission.user_id, Submission.submitted_at)
    .where(Submission.user_id.in_(bindparam("users")), Submission.submitted_at > bindparam("since"))
    .order_by(Submission.submitted_at)
)


def file_name(sent: str) -> str:
    """The name alone. Some clients send a whole path, and macOS decomposes accents."""
    last = sent.replace("\\", "/").rpartition("/")[2]
    visible = "".join(char for char in last if unicodedata.category(char) not in {"Cc", "Cs"})
    name = unicodedata.normalize("NFC", visible).strip()
    if name in {"", ".", ".."}:
        raise Problem(422, "A file was sent without a name. Choose a file and send it again.")
    if len(name.encode()) > MAX_NAME_BYTES:
        raise Problem(422, f"A file's name is over the limit of {MAX_NAME_BYTES} bytes.")
    return name


def check_upload(site: Site, claim: str, data_names: list[str], key: str | None) -> None:
    settings = site.settings
    if len(claim) > MAX_CLAIM:
        raise Problem(422, f"The claim is over the limit of {MAX_CLAIM:,} characters.")
    if key and len(key) > MAX_KEY:
        raise Problem(422, f"The Idempotency-Key is over the limit of {MAX_KEY} characters.")
    if len(data_names) > settings.max_data_files:
        limit = settings.max_data_files
        raise Problem(413, f"The upload is over the limit of {limit} data files. Send a zip.")
    for name in data_names:
        if data_names.count(name) > 1:
            raise Problem(422, f"Two data files are called {name}. Send one, or send a zip.")
    check_disk(site)


def check_disk(site: Site) -> None:
    """The reserve keeps room for the reports of work that already has its receipt."""
    if shutil.disk_usage(site.settings.home).free < site.settings.min_free_disk_mb * MB:
        raise Problem(507, FULL_DISK)


def hourly_refusals(db: Database, users: Collection[User]) -> dict[int, Problem]:
    """By id, for those who have reached the limit."""
    limit, times = db.site.settings.submissions_per_hour, defaultdict(list)
    students = [user.id for user in users if not user.is_staff]
    for user_id, at in db.execute(SENT_SINCE, {"users": students, "since": now() - HOUR}):
        times[user_id].append(at)
    return {
        user_id: _too_many(limit, until=sent[-limit] + HOUR)
        for user_id, sent in times.items()
        if len(sent) >= limit
    }


def check_hourly(db: Database, user: User) -> None:
    if refusal := hourly_refusals(db, [user]).get(user.id):
        raise refusal


def _too_many(limit: int, until: datetime) -> Problem:
    wait = math.ceil((until - now()).total_seconds())
    return Problem(
        429,
        f"You have reached the limit of {limit} submissions an hour. Your earlier ones are "
        f"safe; you can send another in {math.ceil(wait / 60)} min.",
        {"Retry-After": str(wait)},
    )


def check_runnable(site: Site, kind: Kind, source: str) -> None:
    """With the embedded broker the workers are on this host, so its confinement decides."""
    settings = site.settings
    if kind not in {"notebook", "script"} or source == BUNDLED:
        return
    if not (settings.broker_url or settings.trusted) and (problem := confinement_problem()):
        raise Problem(
            422,
            f"This server cannot run notebooks safely: {problem}. It still audits a table with a "
            "claim. For your own files, start it with --trusted.",
        )
