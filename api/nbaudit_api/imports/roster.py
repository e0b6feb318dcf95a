"""Adds and updates students from a table, as Canvas, Gradescope, Moodle or a person saves it."""

import re

from nbaudit.errors import InputError
from nbaudit.intake.limits import check_count
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.courses.models import Course, User
from nbaudit_api.courses.service import ensure_user
from nbaudit_api.imports.directory import Directory
from nbaudit_api.imports.outcome import Outcome

MAX_ROWS = 20_000
MAX_CELL = 200
# Headings in lower case and without spaces or punctuation, best first.
HEADINGS = {
    "email": ("email", "emailaddress", "studentemail", "mail"),
    "login": ("sisloginid", "loginid", "login", "username"),
    "name": ("name", "fullname", "student", "studentname"),
    "first_name": ("firstname", "givenname", "first"),
    "last_name": ("lastname", "surname", "familyname", "last"),
    "section": ("section", "sections", "sectionname", "group", "groups"),
    "student_number": ("sisuserid", "sid", "studentid", "studentnumber", "idnumber", "id"),
    "canvas_id": ("canvasid", "canvasuserid"),
    "role": ("role", "roles"),
}
KEPT = ("name", "section", "student_number", "canvas_id")
STUDENT_ROLES = {"", "student", "learner", "studentenrollment"}
# Rows of Canvas's gradebook that are no one.
NOT_PEOPLE = {"", "points possible", "student, test", "test student"}


def import_roster(db: Database, course: Course, table: list[dict[str, str]]) -> Outcome:
    """No one is removed, and no one is made staff. An empty cell leaves what is known."""
    check_count("The roster", len(table), MAX_ROWS, "rows", "Send it in parts.")
    columns = _columns([*table[0]] if table else [])
    directory, outcome = Directory(db, course), Outcome()
    for row in table:
        person = _person(row, columns)
        if person["name"].lower() in NOT_PEOPLE and not (
            person["email"] or person["student_number"]
        ):
            continue
        try:
            _enrol(db, course, directory, person, outcome)
        except Problem as problem:
            who = person["name"] or person["email"] or person["student_number"]
            outcome.note(f"Skipped {who}: {problem.detail}", directory.find(**person))
    return outcome


def _columns(headings: list[str]) -> dict[str, str]:
    """The table's heading for each field that it has."""
    plain = {re.sub(r"[\W_]", "", heading.lower()): heading for heading in headings}
    if "sisloginid" in plain and "id" in plain:
        plain["canvasid"] = plain.pop("id")
    columns = {
        field: next(plain[name] for name in names if name in plain)
        for field, names in HEADINGS.items()
        if not plain.keys().isdisjoint(names)
    }
    if columns.keys().isdisjoint({"email", "login"}):
        raise InputError(
            "The roster needs a first row of headings, one of them Email, and a row for each "
            "student."
        )
    return columns


def _person(row: dict[str, str], columns: dict[str, str]) -> dict[str, str]:
    person = {field: row.get(columns.get(field, ""), "")[:MAX_CELL] for field in HEADINGS}
    person["name"] = person["name"] or f"{person['first_name']} {person['last_name']}".strip()
    if not person["email"] and "@" in person["login"]:
        person["email"] = person["login"]
    return person


def _enrol(
    db: Database, course: Course, directory: Directory, person: dict[str, str], outcome: Outcome
) -> None:
    if person["role"].lower() not in STUDENT_ROLES:
        raise Problem(422, f"their role is {person['role']}. Add staff one by one.")
    user = directory.find(**person)
    if user is None:
        if not person["email"]:
            raise Problem(422, "the row has no email address.")
        user = ensure_user(db, course, person["email"], "student")
        _update(user, person)
        outcome.added += 1
    else:
        _check_same_student(user, person)
        changed = _update(user, person)
        outcome.updated += changed
        outcome.unchanged += not changed
    directory.add(user)


def _check_same_student(user: User, person: dict[str, str]) -> None:
    if user.role != "student":
        raise Problem(409, f"they are in the course as {user.role}.")
    # A login may look like an address and yet not be theirs. A stated address must agree.
    if person["email"] != person["login"] and person["email"].lower() not in ("", user.email):
        raise Problem(409, f"their id is that of {user.email}.")
    if not user.active:
        raise Problem(409, "they were made inactive. Make them active again if they are back.")


def _update(user: User, person: dict[str, str]) -> bool:
    changes = {field: person[field] for field in KEPT if person[field]}
    changed = any(getattr(user, field) != value for field, value in changes.items())
    for field, value in changes.items():
        setattr(user, field, value)
    return changed
