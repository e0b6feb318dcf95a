"""A course on a running service, as its users reach it over HTTP."""

import tempfile
from functools import cached_property
from pathlib import Path
from uuid import uuid4

import httpx

from nbaudit.report import Execution, Report
from nbaudit_api.courses.service import ensure_course, ensure_user
from nbaudit_api.courses.tokens import issue_token
from tests.support.notebooks import write_notebook
from tests.support.servers import wait_until


def notebook_bytes(*cells):
    with tempfile.TemporaryDirectory() as folder:
        return write_notebook(Path(folder) / "analysis.ipynb", *cells).read_bytes()


def ok(response):
    """The body of a response that must have succeeded."""
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


class CourseUnderTest:
    def __init__(self, service, slug=None):
        self.service, self.site = service, service.site
        self.slug = slug or f"course-{uuid4().hex[:8]}"
        self.path = f"/courses/{self.slug}"

    def client(self, role, email=None):
        """An HTTP client for a new or known user. Its paths start after /api/v1."""
        email = email or f"{role}1@example.edu"
        with self.site.transaction() as db:
            user = ensure_user(db, ensure_course(db, self.slug), email, role)
            token = issue_token(db, user)
        client = httpx.Client(
            base_url=f"{self.service.url}/api/v1",
            headers={"Authorization": f"Bearer {token}"},
            limits=httpx.Limits(keepalive_expiry=2),
            timeout=120,
            trust_env=False,
            verify=False,
        )
        client.email, client.user_id = email, user.id
        return client

    instructor = cached_property(lambda self: self.client("instructor"))
    ta = cached_property(lambda self: self.client("ta"))
    student = cached_property(lambda self: self.client("student"))
    portal = cached_property(lambda self: self.client("portal"))

    def assignment(self, slug="hw", **fields):
        """Create an assignment, and return its path."""
        body = {"slug": slug, "title": "Homework"} | fields
        ok(self.instructor.post(f"{self.path}/assignments", json=body))
        return f"{self.path}/assignments/{slug}"

    def upload(self, client, file=None, *, slug="hw", name=None, data=(), key=None, **form):
        """Send a path, bytes, or a list of cells. `data` is paths or (name, bytes) pairs."""
        if isinstance(file, Path):
            name, file = name or file.name, file.read_bytes()
        elif not isinstance(file, bytes):
            file = notebook_bytes(*(file or ["print(1)"]))
        data = [(each.name, each.read_bytes()) if isinstance(each, Path) else each for each in data]
        return client.post(
            f"{self.path}/assignments/{slug}/submissions",
            files=[("file", (name or "analysis.ipynb", file)), *(("data", each) for each in data)],
            data=form,
            headers={"Idempotency-Key": key} if key else {},
        )

    def submit(self, client, file=None, **options):
        """Upload, and return the submission's id."""
        return ok(self.upload(client, file, **options))["id"]

    def wait(self, submission_id):
        """The submission, once it is done or has failed."""

        def ended():
            self.service.run_jobs()
            submission = ok(self.instructor.get(f"/submissions/{submission_id}"))
            return submission["status"] in {"done", "failed"} and submission

        return wait_until(ended, f"submission {submission_id}")

    def report(self, submission_id):
        """Wait for the audit, and return the report as staff see it."""
        submission = self.wait(submission_id)
        assert submission["status"] == "done", ok(self.instructor.get(f"{self.path}/jobs"))
        return ok(self.instructor.get(f"/submissions/{submission_id}/report"))

    def plant_report(self, submission_id, report=None, notebook=None):
        """Finish a queued submission with this report, for tests that are not about the audit."""
        from nbaudit_api.jobs.models import Job
        from nbaudit_api.submissions.models import Submission
        from nbaudit_api.submissions.results import store_report

        with self.site.transaction() as db:
            db.query(Job).filter_by(key=f"audit:{submission_id}").delete()
            report = report or Report(execution=Execution(status="ok"))
            store_report(db, db.get_one(Submission, submission_id), report, notebook)
