from nbaudit.grading.marks import finding_key
from tests.access.expectations import INSTRUCTOR, MEMBERS, STAFF, SUBMISSION_READERS, Expect
from tests.access.world import FINDING, SECRET
from tests.support.course import ok

COURSE = "/courses/{course}"
ASSIGNMENT = f"{COURSE}/assignments/{{slug}}"
STUDENT = f"{ASSIGNMENT}/students/{{user_id}}"
SUBMISSION = "/submissions/{submission_id}"
WHY = {"reason": SECRET}
FOR_STUDENT = {"student": "student1@example.edu"}
FILE = {"file": ("file.zip", b"read later by a worker")}
COMMENT = {"criterion": "memo", "text": SECRET}
DISMISSAL = WHY | {"finding": finding_key(FINDING)}
REGRADE = {"problem": "1", "text": "Please read the memo again."}


def an_import(world):
    started = ok(world.course.instructor.post(f"{world.course.path}/imports/roster", files=FILE))
    return {"path": {"import_id": started["id"]}}


def a_comment(world):
    saved = ok(world.course.instructor.post(f"{world.assignment}/comments", json=COMMENT))
    return {"path": {"comment_id": saved["id"]}}


def a_dismissal(world):
    path = f"/submissions/{world.submission}/dismissals"
    sheet = ok(world.course.instructor.post(path, json=DISMISSAL))
    return {"path": {"dismissal_id": sheet["dismissals"][0]["id"]}}


def a_regrade(world):
    world.release()
    world.course.student.post(f"{world.assignment}/regrades", json=REGRADE)
    [request] = ok(world.course.student.get(f"{world.assignment}/regrades"))["items"]
    return {"path": {"regrade_id": request["id"]}}


EXPECTATIONS = [
    Expect(f"GET {ASSIGNMENT}/standing", SUBMISSION_READERS, params=FOR_STUDENT),
    Expect(f"GET {ASSIGNMENT}/students", STAFF),
    Expect(f"GET {ASSIGNMENT}/summary", STAFF),
    Expect(f"GET {ASSIGNMENT}/brief", STAFF),
    Expect(f"GET {ASSIGNMENT}/history", STAFF),
    Expect(f"GET {ASSIGNMENT}/release", STAFF),
    Expect(f"POST {ASSIGNMENT}/release", INSTRUCTOR),
    Expect(f"DELETE {ASSIGNMENT}/release", INSTRUCTOR, prepare=lambda world: world.release()),
    Expect(f"GET {ASSIGNMENT}/exports/canvas.csv", STAFF),
    Expect(f"GET {ASSIGNMENT}/exports/gradescope.zip", STAFF),
    Expect(f"GET {STUDENT}", STAFF),
    Expect(f"GET {STUDENT}/history", STAFF),
    Expect(f"GET {STUDENT}/results.json", STAFF),
    Expect(f"PUT {STUDENT}/extension", INSTRUCTOR, json=WHY | {"until": None}),
    Expect(f"PUT {STUDENT}/version", STAFF, json=WHY | {"submission": None}),
    Expect(f"PUT {STUDENT}/grade", INSTRUCTOR, json=WHY | {"points": 10}),
    Expect(
        f"PUT {SUBMISSION}/submitted-at",
        INSTRUCTOR,
        json=WHY | {"submitted_at": "2020-01-01T00:00Z"},
    ),
    Expect(f"GET {SUBMISSION}/marks", STAFF),
    Expect(f"PATCH {SUBMISSION}/marks", STAFF, json=[]),
    Expect(f"POST {SUBMISSION}/dismissals", STAFF, json=DISMISSAL),
    Expect(f"DELETE {SUBMISSION}/dismissals/{{dismissal_id}}", STAFF, prepare=a_dismissal),
    Expect(f"GET {ASSIGNMENT}/queue", STAFF),
    Expect(f"POST {ASSIGNMENT}/queue/next", STAFF, json={"problem": "1"}),
    Expect(f"DELETE {ASSIGNMENT}/queue/hold", STAFF),
    Expect(f"POST {ASSIGNMENT}/suggestions/confirm", STAFF, json={}),
    Expect(f"GET {ASSIGNMENT}/comments", STAFF, prepare=a_comment),
    Expect(f"POST {ASSIGNMENT}/comments", STAFF, json=COMMENT),
    Expect(f"DELETE {ASSIGNMENT}/comments/{{comment_id}}", STAFF, prepare=a_comment),
    Expect(f"GET {ASSIGNMENT}/dismissed-rules", STAFF),
    Expect(f"POST {ASSIGNMENT}/class-changes/preview", STAFF, json={}),
    Expect(f"POST {ASSIGNMENT}/class-changes", INSTRUCTOR, json=WHY),
    Expect(f"GET {ASSIGNMENT}/regrades", MEMBERS, prepare=a_regrade),
    Expect(
        f"POST {ASSIGNMENT}/regrades",
        {"student", "portal"},
        json=REGRADE,
        params=FOR_STUDENT,
        prepare=lambda world: world.release(),
    ),
    Expect(
        f"POST {ASSIGNMENT}/regrades/{{regrade_id}}/reply",
        STAFF,
        json={"text": "It stands."},
        prepare=a_regrade,
    ),
    Expect(f"POST {COURSE}/imports/roster", INSTRUCTOR, files=FILE),
    Expect(f"POST {COURSE}/imports/assignment", INSTRUCTOR, files=FILE),
    Expect(f"POST {ASSIGNMENT}/imports", INSTRUCTOR, files=FILE),
    Expect(f"GET {COURSE}/imports", STAFF),
    Expect(f"GET {COURSE}/imports/{{import_id}}", STAFF, prepare=an_import),
    Expect(f"GET {COURSE}/users/{{user_id}}/data", INSTRUCTOR),
    Expect(f"DELETE {COURSE}/users/{{user_id}}", INSTRUCTOR),
]
