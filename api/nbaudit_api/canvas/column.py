"""A Canvas assignment's grades, over REST."""

from nbaudit_api.canvas.client import CanvasClient, CanvasSubmission
from nbaudit_api.core.site import Site
from nbaudit_api.courses.models import Course
from nbaudit_api.imports.directory import Directory
from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.passback.column import Cell
from nbaudit_api.passback.models import Delivery, LmsLink

# Canvas keeps two decimals.
ROUNDING = 0.0051


class CanvasColumn:
    def __init__(self, site: Site, client: CanvasClient, link: LmsLink) -> None:
        self.site, self.client, self.link = site, client, link
        self._possible = 0.0
        self._submissions: dict[int, CanvasSubmission] = {}

    def read(self) -> dict[int, Cell]:
        self._possible = self.client.assignment(self.link.target).points_possible or 0
        if self._possible <= 0:
            raise RemoteError("The Canvas assignment is worth no points. Give it some there.")
        listed = self.client.submissions(self.link.target)
        with self.site.transaction() as db:
            directory = Directory(db, db.get_one(Course, self.link.assignment.course_id))
        self._submissions = {
            user.id: each for each in listed if (user := directory.find(canvas_id=each.user_id))
        }
        return {user_id: self._cell(each) for user_id, each in self._submissions.items()}

    def send(self, delivery: Delivery) -> None:
        """No comment is sent, since each retry would add it again."""
        submission = self._submissions[delivery.user_id]
        fields = {"posted_grade": f"{delivery.share * self._possible:.2f}"}
        if delivery.insist and submission.points_deducted:
            fields["late_policy_status"] = "none"
        self.client.grade(self.link.target, submission.user_id, fields)

    def _cell(self, submission: CanvasSubmission) -> Cell:
        deducted = submission.points_deducted
        return Cell(
            share=None if submission.score is None else submission.score / self._possible,
            rounding=ROUNDING / self._possible,
            excused=bool(submission.excused),
            note=f"Canvas's late policy took off {deducted:g} points." if deducted else "",
        )
