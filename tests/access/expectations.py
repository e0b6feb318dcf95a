"""How a feature states who may call its routes: `EXPECTATIONS`, in an expect_<feature>.py."""

from importlib import import_module
from pathlib import Path

INSTRUCTOR = frozenset({"instructor"})
STAFF = INSTRUCTOR | {"ta"}
# `student` handed in the world's submission, and `outsider` teaches another course.
SUBMISSION_READERS = STAFF | {"student", "portal"}
MEMBERS = SUBMISSION_READERS | {"other_student"}
SIGNED_IN = MEMBERS | {"outsider"}
EVERYONE = SIGNED_IN | {"anonymous"}


class Expect:
    """The roles in `allowed` get a success, or `status`. Every other role is refused.

    Other keywords go to httpx. `prepare(world)` runs before each call and may return more of them,
    with the values of further path parameters under "path". `world.role` is who is about to call.
    """

    def __init__(self, route, allowed, *, prepare=None, status=None, **request):
        self.route, self.allowed, self.status = route, frozenset(allowed), status
        self.method, self.path = route.split()
        self.prepare, self.request = prepare or (lambda world: None), request


def all_expectations():
    files = sorted(Path(__file__).parent.glob("expect_*.py"))
    return [
        each for file in files for each in import_module(f"tests.access.{file.stem}").EXPECTATIONS
    ]
