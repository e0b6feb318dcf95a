from nbaudit_api.jobs.models import Job
from nbaudit_api.jobs.service import NewJob, enqueue
from tests.access.expectations import (
    EVERYONE,
    INSTRUCTOR,
    MEMBERS,
    SIGNED_IN,
    STAFF,
    SUBMISSION_READERS,
    Expect,
)
from tests.access.world import NOTEBOOK
from tests.support.course import ok

COURSE = "/courses/{course}"
ASSIGNMENT = f"{COURSE}/assignments/{{slug}}"
USER = f"{COURSE}/users/{{user_id}}"
SUBMISSION = "/submissions/{submission_id}"
TABLE = {"file": ("games.csv", b"a,b\n1,2\n")}


def a_data_file(world):
    assignment = ok(world.course.instructor.post(f"{world.assignment}/data", files=TABLE))
    return {"path": {"file_id": assignment["data"][0]["id"]}}


def a_starter(world):
    with world.course.site.transaction() as db:
        world.stored_assignment(db).starter_sha256 = db.site.files.put(NOTEBOOK).digest


def a_parked_job(world):
    with world.course.site.transaction() as db:
        enqueue(db, NewJob("stuck", {}, course_id=world.stored_assignment(db).course_id))
        job = db.query(Job).order_by(Job.id.desc()).first()
        job.status = "parked"
    return {"path": {"job_id": job.id}}


EXPECTATIONS = [
    Expect("GET /rules", EVERYONE),
    Expect("GET /me", SIGNED_IN),
    Expect(f"GET {COURSE}", MEMBERS),
    Expect(f"PATCH {COURSE}", INSTRUCTOR, json={"slip_days": 9}),
    Expect(f"GET {COURSE}/users", STAFF),
    Expect(f"POST {COURSE}/users", INSTRUCTOR, json={"email": "student9@example.edu"}),
    Expect(f"PATCH {USER}", INSTRUCTOR, json={"role": "ta"}),
    Expect(f"POST {USER}/tokens", INSTRUCTOR),
    Expect(f"DELETE {USER}/tokens", STAFF),
    Expect(f"GET {COURSE}/jobs", STAFF),
    Expect(f"POST {COURSE}/jobs/{{job_id}}/retry", STAFF, prepare=a_parked_job),
    Expect(f"GET {COURSE}/assignments", MEMBERS),
    Expect(f"POST {COURSE}/assignments", INSTRUCTOR, json={"slug": "new", "title": "New"}),
    Expect(f"GET {ASSIGNMENT}", MEMBERS),
    Expect(f"PATCH {ASSIGNMENT}", INSTRUCTOR, json={"instant_findings": True}),
    Expect(f"GET {ASSIGNMENT}/starter", MEMBERS, prepare=a_starter),
    Expect(f"POST {ASSIGNMENT}/data", INSTRUCTOR, files=TABLE),
    Expect(f"GET {ASSIGNMENT}/data/{{file_id}}", MEMBERS, prepare=a_data_file),
    Expect(f"DELETE {ASSIGNMENT}/data/{{file_id}}", INSTRUCTOR, prepare=a_data_file),
    Expect(f"GET {ASSIGNMENT}/submissions", MEMBERS),
    Expect(
        f"POST {ASSIGNMENT}/submissions",
        SUBMISSION_READERS,
        files={"file": ("analysis.ipynb", NOTEBOOK)},
        data={"student": "student1@example.edu"},
    ),
    Expect(f"GET {SUBMISSION}", SUBMISSION_READERS),
    Expect(f"GET {SUBMISSION}/report", SUBMISSION_READERS),
    Expect(f"GET {SUBMISSION}/file", SUBMISSION_READERS),
    Expect(
        f"GET {SUBMISSION}/data/{{name}}",
        SUBMISSION_READERS,
        prepare=lambda world: {"path": {"name": "own.csv"}},
    ),
    Expect(f"GET {SUBMISSION}/notebook", STAFF),
    Expect(f"POST {SUBMISSION}/rerun", STAFF),
]
