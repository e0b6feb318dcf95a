"""Linking an assignment, queueing its grades, and what staff decide about them."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import delete, select, update

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.canvas.models import CanvasAttempt
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import Course, User
from nbaudit_api.events import StudentGrade
from nbaudit_api.gradebook.entries import lock_gradebook
from nbaudit_api.gradebook.history import record
from nbaudit_api.gradebook.models import Entry
from nbaudit_api.gradebook.release import released_grades
from nbaudit_api.passback.models import Delivery, LmsLink, Via
from nbaudit_api.passback.schedule import links_of, sync_soon
from nbaudit_api.passback.states import renew


def find_link(db: Database, assignment: Assignment) -> LmsLink | None:
    return db.scalar(select(LmsLink).filter_by(assignment_id=assignment.id))


def locked_link(db: Database, assignment: Assignment) -> LmsLink:
    lock_gradebook(db, assignment)
    return found(find_link(db, assignment), "link to an LMS")


def ensure_link(
    db: Database, assignment: Assignment, via: Via, target: str, lms_name: str
) -> LmsLink:
    """An assignment has one column, so a link that exists is returned as it is."""
    lock_gradebook(db, assignment)
    if link := find_link(db, assignment):
        return link
    link = LmsLink(assignment=assignment, via=via, target=target, lms_name=lms_name)
    db.add(link)
    db.flush()
    sync_soon(db, link)
    return link


def remove_links(db: Database, course: Course, via: Via) -> None:
    db.lock(course)
    for link in db.scalars(links_of(course.id).where(LmsLink.via == via)).all():
        db.delete(link)


def queue_grades(db: Database, link: LmsLink, grades: Sequence[StudentGrade]) -> None:
    """A student has one delivery, so a newer grade leaves no older one to send."""
    theirs = Delivery.user_id.in_([grade.student.id for grade in grades])
    earlier = db.scalars(select(Delivery).filter_by(link_id=link.id).where(theirs))
    deliveries = {delivery.user_id: delivery for delivery in earlier}
    for grade in grades:
        delivery = deliveries.get(grade.student.id) or Delivery(
            link_id=link.id, user_id=grade.student.id, decided_at=now() - timedelta(seconds=1)
        )
        delivery.points, delivery.maximum = grade.points, grade.maximum
        delivery.submitted_at = grade.submission.submitted_at if grade.submission else None
        renew(delivery)
        db.add(delivery)


def queue_missing(db: Database, link: LmsLink) -> None:
    """The grades that were released before the link was made."""
    queued = select(Delivery.user_id).filter_by(link_id=link.id)
    released = select(Entry.user_id).filter_by(assignment_id=link.assignment_id)
    released = released.where(Entry.released_points.is_not(None))
    if missing := set(db.scalars(released.except_(queued))):
        grades = released_grades(db, link.assignment)
        queue_grades(db, link, [grade for grade in grades if grade.student.id in missing])


def retry(db: Database, assignment: Assignment) -> None:
    link = locked_link(db, assignment)
    refused = update(Delivery).filter_by(link_id=link.id, state="refused")
    db.execute(refused.values(state="pending"))
    db.execute(delete(CanvasAttempt).filter_by(link_id=link.id).where(CanvasAttempt.refusal != ""))
    sync_soon(db, link, insist=True)


def overwrite(db: Database, assignment: Assignment, student: User, by: User) -> None:
    """Covers only the grade that was shown. If the LMS's has changed again, so does the state."""
    link = locked_link(db, assignment)
    delivery = _disputed(db, link, student)
    record(db, assignment, by, f"Overwrote the LMS's grade ({_theirs(delivery)})", student=student)
    delivery.replaceable_share, delivery.insist = delivery.lms_share, True
    renew(delivery)
    sync_soon(db, link, insist=True)


def keep(db: Database, assignment: Assignment, student: User, by: User) -> None:
    delivery = _disputed(db, locked_link(db, assignment), student)
    record(db, assignment, by, f"Kept the LMS's grade ({_theirs(delivery)})", student=student)
    delivery.state = "kept"


def _disputed(db: Database, link: LmsLink, student: User) -> Delivery:
    delivery = db.get(Delivery, {"link_id": link.id, "user_id": student.id})
    if delivery is None or delivery.state not in {"conflict", "kept"}:
        raise Problem(409, "This student's grade is not in conflict with the LMS's.")
    return delivery


def _theirs(delivery: Delivery) -> str:
    return "none" if delivery.lms_points is None else f"{delivery.lms_points:g}"
