"""Canvas's REST API, its file storage and its Live Events."""

import secrets
from collections import defaultdict
from datetime import UTC, datetime
from urllib.parse import quote_plus

from tests.lms.fake_lms import FakeLms
from tests.lms.loopback import Reply, Server, key_set, signed

COURSE, ASSIGNMENT, TEST_STUDENT = 12, 345, 9999
SHARD = 21070 * 10**13


class Storage(Server):
    def __init__(self):
        super().__init__()
        self.files = {}

    def answer(self, call):
        if "authorization" in call.headers:
            return Reply(400, b"Only one way of authorising is allowed")
        return Reply(body=self.files[call.path]) if call.path in self.files else Reply(500)


class CanvasRest(FakeLms):
    def __init__(self, **options):
        super().__init__(**options)
        self.storage, self.token = Storage(), f"21070~{secrets.token_hex(16)}"
        self.school = secrets.token_hex(8)
        self.keys_url = f"{self.url}/{self.school}/keys"
        self.hand_ins, self.without_email, self.events = defaultdict(list), set(), []

    def __exit__(self, *_):
        self.storage.__exit__()
        super().__exit__()

    def connection(self):
        return {
            "url": f"{self.url}/courses/{COURSE}",
            "course_id": COURSE,
            "token": self.token,
            "root_account_uuid": self.school,
        }

    def hand_in(self, student, at, files):
        """Returns the event that Canvas would send."""
        attachments = []
        for name, content in files.items():
            path = f"/files/{secrets.token_hex(4)}"
            self.storage.files[path] = content
            attachments.append({"filename": quote_plus(name), "url": f"{self.url}{path}"})
        cell = self.cells[student]
        cell.attempts, cell.submitted_at = cell.attempts + 1, at
        attempt = {"attempt": cell.attempts, "submitted_at": f"{at:%Y-%m-%dT%H:%M:%SZ}"}
        self.hand_ins[student].append(attempt | {"attachments": attachments})
        return self.event("submission_created", student)

    def event(self, name, student, forger=None, claims=None, **metadata):
        known = {"event_name": name, "event_time": datetime.now(UTC).isoformat()}
        body = {
            "submission_id": str(SHARD + 5000 + student),
            "assignment_id": str(SHARD + ASSIGNMENT),
            "user_id": str(SHARD + student),
            "attempt": self.cells[student].attempts or None,
        }
        event = {"metadata": known | {"root_account_uuid": self.school} | metadata, "body": body}
        return signed(event | (claims or {}), "events", forger)

    def is_write(self, call):
        return call.method == "PUT"

    def student_in(self, call):
        return int(call.path.rpartition("/")[2])

    def route(self, call):
        if call.path.endswith("/keys"):
            return Reply(body=key_set("events"))
        if not call.headers.get("user-agent", "").startswith("nbaudit"):
            return Reply(403, b"A User-Agent is needed")
        sent = call.headers.get("authorization")
        if sent != f"Bearer {self.token}":
            return Reply(401, {"errors": [{"message": f"Invalid access token: {sent}"}]})
        if call.path.startswith("/files/"):
            return Reply(302, headers={"Location": f"{self.storage.url}{call.path}"})
        size = min(int(call.query.get("per_page", 10)), 100)
        match call.path.removeprefix(f"/api/v1/courses/{COURSE}").split("/")[1:]:
            case []:
                return Reply(body={"id": COURSE})
            case ["users"]:
                return self.page(call, [*map(self._user, self.students)], size)
            case ["assignments", number, *rest] if number == str(ASSIGNMENT):
                return self._assignment(call, rest, size)
        return Reply(404, {"errors": [{"message": "The specified resource does not exist."}]})

    def _assignment(self, call, rest, size):
        if not rest:
            return Reply(body={"id": ASSIGNMENT, "points_possible": self.possible})
        if call.method == "PUT":
            return self._grade(self.student_in(call), call.form)
        listed = [self._submission(call, n) for n in [*self.students, TEST_STUDENT]]
        return self.page(call, listed, size)

    def _user(self, number):
        user = {"id": number, "name": f"Student {number}", "login_id": f"s{number}"}
        email = {} if number in self.without_email else {"email": f"student{number}@example.edu"}
        return user | email

    def _submission(self, call, number):
        cell = self.cells[number]
        deducted = None if cell.score is None else cell.late_deduction or None
        shown = {
            "user_id": number,
            "score": None if cell.score is None else cell.score - cell.late_deduction,
            "points_deducted": deducted,
            "excused": cell.excused or None,
        }
        if call.query.get("include[]") == "submission_history":
            unsubmitted = [{"attempt": None, "submitted_at": None}]
            shown["submission_history"] = self.hand_ins[number] or unsubmitted
        return shown

    def _grade(self, number, form):
        if not self.published:
            return Reply(401, {"errors": [{"message": "This assignment is still unpublished"}]})
        if number not in self.students:
            return Reply(404)
        cell, grade = self.cells[number], form["submission[posted_grade]"]
        points = float(grade[:-1]) / 100 * self.possible if grade.endswith("%") else float(grade)
        cell.score, cell.excused = round(points, 2), False
        if form.get("submission[late_policy_status]") == "none":
            cell.late_deduction = 0
        cell.comments += [form[name] for name in form if name.startswith("comment")]
        self.events.append(self.event("submission_updated", number))
        return Reply(body={"user_id": number}, headers={"X-Rate-Limit-Remaining": "650.0"})
