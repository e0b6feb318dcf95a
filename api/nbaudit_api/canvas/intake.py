"""Fetches every hand-in on Canvas that we do not have yet, whether or not an event told of it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from tempfile import TemporaryFile

from sqlalchemy import select

from nbaudit.errors import InputError
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.canvas.client import Attachment, CanvasClient, CanvasStudent, HandIn
from nbaudit_api.canvas.models import CanvasAttempt
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.site import Site
from nbaudit_api.courses.models import Course, User
from nbaudit_api.imports.directory import Directory
from nbaudit_api.imports.roster import import_roster
from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.passback.models import LmsLink
from nbaudit_api.privacy.erasure import Erased
from nbaudit_api.submissions.receiving import Upload, submit

# The attachment that is the analysis, best first. The others are its data.
ANALYSIS_ENDINGS = (".ipynb", ".py", ".zip", ".csv", ".tsv", ".xlsx")


@dataclass
class Intake:
    site: Site
    client: CanvasClient
    link: LmsLink
    taken: int = 0
    # One file that cannot be fetched holds up neither the other files nor the grades.
    errors: list[RemoteError] = field(default_factory=list)

    def run(self, check_interrupt: Callable[[], None]) -> None:
        for student, hand_in in self._new_hand_ins():
            check_interrupt()
            try:
                self._take(student, hand_in)
                self.taken += 1
            except RemoteError as error:
                if error.throttled:
                    raise
                self.errors.append(error)

    def _new_hand_ins(self) -> list[tuple[User, HandIn]]:
        listed = self.client.submissions(self.link.target, history=True)
        with self.site.transaction() as db:
            course = db.get_one(Course, self.link.assignment.course_id)
            directory, erased = Directory(db, course), Erased(db, course.id)
            attempts = select(CanvasAttempt.user_id, CanvasAttempt.number)
            known = {tuple(row) for row in db.execute(attempts.filter_by(link_id=self.link.id))}
        sent = {
            each.user_id: _sent(each.history, since=erased.when(canvas_id=each.user_id))
            for each in listed
        }
        if not all(directory.find(canvas_id=canvas_id) for canvas_id in sent):
            directory = self._enrol(course, {canvas_id for canvas_id in sent if sent[canvas_id]})
        return [
            (student, hand_in)
            for canvas_id, hand_ins in sent.items()
            if (student := directory.find(canvas_id=canvas_id)) and student.role == "student"
            for hand_in in hand_ins
            if (student.id, hand_in.attempt) not in known
        ]

    def _enrol(self, course: Course, handed_in: set[str]) -> Directory:
        """Canvas lists its test student's work, but leaves them out of the roster."""
        students = self.client.students()
        with self.site.transaction() as db:
            db.lock(db.get_one(Course, course.id))
            known, erased = Directory(db, course), Erased(db, course.id)
            if rows := [
                _roster_row(each)
                for each in students
                if each.id in handed_in
                or known.find(email=each.email or "")
                or not erased.when(canvas_id=each.id, email=each.email)
            ]:
                import_roster(db, course, rows)
            directory = Directory(db, course)
        if lost := [
            each.id
            for each in students
            if each.id in handed_in and not directory.find(canvas_id=each.id)
        ]:
            reason = (
                f"Work is waiting from Canvas users who match no student here: {', '.join(lost)}. "
                "Load a roster with their email addresses and Canvas ids."
            )
            self.errors.append(RemoteError(reason))
        return directory

    def _take(self, student: User, hand_in: HandIn) -> None:
        refusal = ""
        try:
            with self._fetched(hand_in) as uploads:
                self._submit(student, hand_in, uploads)
        except (InputError, Problem) as error:
            if isinstance(error, Problem) and error.status >= 500:
                raise RemoteError(error.detail, temporary=True) from None
            refusal = str(error)
        with self.site.transaction() as db:
            db.insert_if_absent(
                CanvasAttempt,
                link_id=self.link.id,
                user_id=student.id,
                number=hand_in.attempt,
                submitted_at=hand_in.submitted_at,
                refusal=refusal,
            )

    @contextmanager
    def _fetched(self, hand_in: HandIn) -> Iterator[list[Upload]]:
        if not hand_in.attachments:
            raise InputError("No file was attached.")
        uploads = []
        with ExitStack() as stack:
            for attachment in sorted(hand_in.attachments, key=_rank):
                file = stack.enter_context(TemporaryFile(dir=self.site.files.incoming))
                self.client.download(attachment, file)
                uploads.append(Upload(attachment.name, file))
            yield uploads

    def _submit(self, student: User, hand_in: HandIn, uploads: list[Upload]) -> None:
        with self.site.transaction() as db:
            submit(
                db,
                db.get_one(Assignment, self.link.assignment_id),
                db.get_one(User, student.id),
                uploads[0],
                data=uploads[1:],
                idempotency_key=f"canvas {self.link.target} {hand_in.attempt}",
                submitted_at=hand_in.submitted_at,
                source="canvas",
            )


def _sent(history: list[HandIn], since: datetime | None) -> list[HandIn]:
    """Grading adds entries too, with no attempt or with one that is already listed."""
    attempts = {
        each.attempt: each
        for each in history
        if each.attempt and each.submitted_at and (since is None or each.submitted_at > since)
    }
    return [attempts[number] for number in sorted(attempts)]


def _rank(attachment: Attachment) -> list[bool]:
    return [not attachment.name.lower().endswith(ending) for ending in ANALYSIS_ENDINGS]


def _roster_row(student: CanvasStudent) -> dict[str, str]:
    return {
        "Canvas ID": student.id,
        "Name": student.name,
        "Email": student.email or "",
        "Login": student.login_id or "",
        "Student number": student.sis_user_id or "",
    }
