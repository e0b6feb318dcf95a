from nbaudit_api.sealed.models import SealedSet
from nbaudit_api.sealed.sets import find_sealed_set
from tests.access.expectations import INSTRUCTOR, MEMBERS, SUBMISSION_READERS, Expect
from tests.access.world import SECRET
from tests.support.course import ok

SEALED = "/courses/{course}/assignments/{slug}/sealed"
REGISTRATION = {"metric": "accuracy", "pass_mark": 0.8}
TABLE = b"x,y\n1,0\n2,1\n"


def sealed_rows(world):
    with world.course.site.transaction() as db:
        assignment_id = world.stored_assignment(db).id
        if not find_sealed_set(db, assignment_id):
            sealed = SealedSet(assignment_id=assignment_id, attempts=1, target="y", withheld=[])
            sealed.file_name, sealed.table_sha256 = "rows.csv", db.site.files.put(TABLE).digest
            sealed.status, sealed.metrics, sealed.reason = "ready", ["accuracy"], SECRET
            db.add(sealed)


def a_confirmation(world):
    sealed_rows(world)
    path, once = f"/submissions/{world.submission}/confirmations", {"Idempotency-Key": "once"}
    confirmation = ok(world.course.student.post(path, json=REGISTRATION, headers=once))
    return {"path": {"confirmation_id": confirmation["id"]}}


EXPECTATIONS = [
    Expect(f"PUT {SEALED}", INSTRUCTOR, files={"file": ("rows.csv", TABLE)}, data={"target": "y"}),
    Expect(f"GET {SEALED}", MEMBERS, prepare=sealed_rows),
    Expect(f"PATCH {SEALED}", INSTRUCTOR, json={"attempts": 2}, prepare=sealed_rows),
    Expect(f"GET {SEALED}/confirmations", MEMBERS, prepare=a_confirmation),
    Expect(
        "POST /submissions/{submission_id}/confirmations",
        {"student", "portal"},
        json=REGISTRATION,
        prepare=sealed_rows,
    ),
    Expect("GET /confirmations/{confirmation_id}", SUBMISSION_READERS, prepare=a_confirmation),
]
