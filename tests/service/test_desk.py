"""Uploads that are recorded together each get their own answer."""

import asyncio
from dataclasses import replace

from sqlalchemy import event

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.courses.service import ensure_user
from nbaudit_api.submissions.desk import Desk
from nbaudit_api.submissions.receiving import Upload, store
from tests.support.course import ok

TABLE = Upload("table.csv", b"a,b\n1,2\n")


def arrivals(course, students):
    course.assignment()
    with course.site.transaction() as db:
        assignment = db.query(Assignment).one()
        users = [
            ensure_user(db, assignment.course, f"student{number}@example.edu", "student")
            for number in range(students)
        ]
        return [store(db, assignment, user, TABLE, idempotency_key="k") for user in users]


def together(course, batch):
    async def hand_in():
        desk = Desk(course.site)
        return await asyncio.gather(*map(desk.receipt, batch), return_exceptions=True)

    return asyncio.run(hand_in())


def test_a_burst_takes_one_commit_and_fills_the_gradebook_and_the_queue(course_on_each_database):
    course, commits = course_on_each_database, []
    batch = arrivals(course, 20)
    event.listen(course.site.engine, "commit", count := commits.append)
    receipts = together(course, batch)
    event.remove(course.site.engine, "commit", count)

    rows = ok(course.ta.get(f"{course.path}/assignments/hw/students"))["items"]
    jobs = ok(course.ta.get(f"{course.path}/jobs"))["items"]
    assert len(commits) == 1
    assert [each.user for each in receipts] == [f"student{n}@example.edu" for n in range(20)]
    assert {(row["label"], row["submission"]) for row in rows} == {(r.user, r.id) for r in receipts}
    assert [job["payload"]["submission"] for job in jobs] == [each.id for each in receipts]


def test_a_repeat_a_refusal_or_a_fault_in_one_upload_touches_no_other(course_on_each_database):
    course = course_on_each_database
    first, erased, faulty, last = arrivals(course, 4)
    ok(course.instructor.delete(f"{course.path}/users/{erased.user_id}"))
    clash, unstorable = replace(first, claim="Other work"), replace(faulty, sent_by_id=10**6)

    answers = together(course, [first, first, clash, erased, unstorable, last])

    assert answers[0] == answers[1]
    assert [answers[2].status, answers[3].status] == [422, 409]
    assert isinstance(answers[4], Exception)
    listed = ok(course.ta.get(f"{course.path}/assignments/hw/submissions"))["items"]
    assert {each["id"] for each in listed} == {answers[0].id, answers[5].id}
