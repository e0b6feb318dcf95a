import pytest
from sqlalchemy import select

from nbaudit.report import CellError, ClaimResult, Execution, Finding, Report
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.tables import now
from nbaudit_api.courses.models import Token
from tests.support.course import CourseUnderTest, notebook_bytes, ok

SECRET = "the answer key"
REPORT = Report(
    execution=Execution(
        status="cell_errors",
        errors=[CellError(cell=1, name="NameError", message="x", explanation="x is not defined.")],
        tampering=[SECRET],
    ),
    claims=[ClaimResult(text="It works", read_as=SECRET, verdict="overstated")],
    findings=[Finding(rule="base-rate", cluster="signal", status="fail", summary=SECRET)],
)
PARTS = ["", "/report", "/file", "/notebook"]


def audited(course, **assignment):
    course.assignment(**assignment)
    submission = course.submit(course.student)
    course.plant_report(submission, REPORT, notebook_bytes(f"# {SECRET}"))
    return f"/submissions/{submission}"


@pytest.mark.parametrize("role", ["student", "portal"])
def test_before_release_only_the_run_is_shown(course, role):
    submission, client = audited(course), getattr(course, role)
    assignment = f"{course.path}/assignments/hw"

    for path in [assignment, f"{assignment}/submissions", *(submission + part for part in PARTS)]:
        text = client.get(path).text
        assert not any(word in text for word in [SECRET, "overstated", "base-rate"]), path
    report = ok(client.get(f"{submission}/report"))
    assert (report["withheld"], report["grade"]) == (True, None)
    assert report["execution"]["errors"][0]["explanation"] == "x is not defined."
    assert ok(client.get(assignment))["rubric"] is None


def test_release_shows_the_findings_and_the_notebook(course):
    submission = audited(course)
    with course.site.transaction() as db:
        db.scalar(select(Assignment)).released_at = now()

    report = ok(course.student.get(f"{submission}/report"))

    assert report["findings"][0]["summary"] == SECRET
    assert report["execution"]["tampering"] == []
    assert course.student.get(f"{submission}/notebook").is_success


def test_instant_findings_show_no_marks(course):
    report = ok(course.student.get(f"{audited(course, instant_findings=True)}/report"))

    assert (report["claims"][0]["verdict"], report["grade"]) == ("overstated", None)


def test_others_cannot_tell_that_a_submission_exists(course, service):
    submission = audited(course)
    elsewhere = CourseUnderTest(service)
    classmate = course.client("student", "student2@example.edu")

    for outsider in [classmate, elsewhere.instructor, elsewhere.portal, elsewhere.student]:
        assert {outsider.get(submission + part).status_code for part in PARTS} == {404}
    listing = f"{course.path}/assignments/hw/submissions"
    assert ok(classmate.get(listing))["items"] == []
    assert elsewhere.instructor.get(listing).status_code == 404


def test_a_portal_submits_for_enrolled_students_only(course):
    course.assignment()
    student = course.student

    receipt = ok(course.upload(course.portal, student=student.email.upper()))

    assert (receipt["user"], receipt["trial"]) == (student.email, False)
    assert student.get(f"/submissions/{receipt['id']}").is_success
    assert course.upload(course.portal).status_code == 422
    assert course.upload(course.portal, student="nobody@example.edu").status_code == 422
    assert course.upload(course.portal, student=course.ta.email).status_code == 422
    assert course.upload(student, student="nobody@example.edu").status_code == 403
    assert course.portal.get(f"/submissions/{course.submit(course.ta)}").status_code == 404


def test_tokens_are_stored_hashed_and_end_with_the_enrolment(course):
    student = course.student
    secret = student.headers["Authorization"].split()[1]
    with course.site.transaction() as db:
        assert all(secret not in stored for stored in db.scalars(select(Token.secret_hash)))
    assert ok(student.get("/me"))["course"]["slug"] == course.slug

    ok(course.instructor.patch(f"{course.path}/users/{student.user_id}", json={"active": False}))

    refusal = student.get("/me")
    assert (refusal.status_code, refusal.headers["www-authenticate"]) == (401, "Bearer")


def test_an_instructor_enrols_users_and_a_ta_cannot_rise(course):
    users = f"{course.path}/users"
    new = ok(course.instructor.post(users, json={"email": " New@Example.edu", "role": "ta"}))
    token = ok(course.instructor.post(f"{users}/{new['id']}/tokens"))["token"]

    me = ok(course.student.get("/me", headers={"Authorization": f"Bearer {token}"}))

    assert (me["email"], me["role"]) == ("new@example.edu", "ta")
    boss = f"{users}/{course.instructor.user_id}"
    assert course.ta.post(f"{boss}/tokens").status_code == 403
    assert course.ta.delete(f"{boss}/tokens").status_code == 403
    assert course.instructor.patch(boss, json={"role": "student"}).status_code == 409
    assert ok(course.instructor.get("/me"))["role"] == "instructor"
