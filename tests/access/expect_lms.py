from functools import cache

from nbaudit_api.core.tables import now
from nbaudit_api.lti.models import Platform
from nbaudit_api.lti.pairing import PURPOSE, Offer
from nbaudit_api.outbound.vault import encrypt
from nbaudit_api.passback.models import Delivery
from nbaudit_api.passback.service import ensure_link
from tests.access.expectations import INSTRUCTOR, STAFF, Expect
from tests.access.world import NOTEBOOK, POINTS
from tests.lms.fake_canvas import ASSIGNMENT, CanvasRest
from tests.lms.loopback import LOOPBACK
from tests.support.course import ok

COURSE = "/courses/{course}"
LMS = f"{COURSE}/assignments/{{slug}}/lms"
HOOK = f"{COURSE}/webhooks/{{endpoint_id}}"
# These take a signature, and no token stands in for one.
NO_ROLE = frozenset()

canvas = cache(CanvasRest)


def reachable(world):
    world.course.site.settings.allowed_networks = LOOPBACK
    return canvas()


def new_endpoint(world):
    return {"json": {"url": reachable(world).url}}


def endpoint(world):
    made = world.course.instructor.post(f"{world.course.path}/webhooks", **new_endpoint(world))
    return {"path": {"endpoint_id": ok(made)["id"]}}


def message(world):
    course = world.course
    endpoint(world)
    course.submit(course.student, NOTEBOOK)
    log = ok(course.ta.get(f"{course.path}/webhook-deliveries"))
    return {"path": {"message_id": log["items"][0]["id"]}}


def connection(world):
    return {"json": reachable(world).connection()}


def connected(world):
    ok(world.course.instructor.put(f"{world.course.path}/canvas", **connection(world)))


def conflict(world):
    with world.course.site.transaction() as db:
        link = ensure_link(db, world.stored_assignment(db), "canvas", "1", "canvas.example.edu")
        key = {"link_id": link.id, "user_id": world.course.student.user_id}
        db.merge(Delivery(**key, points=POINTS, maximum=10, decided_at=now(), state="conflict"))


def pairing_code(world):
    course = world.course
    with course.site.transaction() as db:
        urls = dict.fromkeys(["issuer", "login_url", "token_url", "keys_url"], canvas().url)
        db.insert_if_absent(Platform, client_id=course.slug, deployment_ids=["1"], **urls)
        platform = db.query(Platform).filter_by(client_id=course.slug).one()
    offer = Offer(
        platform_id=platform.id, deployment_id="1", context_id="2", title="Stats", roster_url=None
    )
    return {"json": {"code": encrypt(course.site, offer.model_dump_json(), PURPOSE)}}


def paired(world):
    world.course.instructor.put(f"{world.course.path}/lti", **pairing_code(world))


EXPECTATIONS = [
    Expect(f"GET {COURSE}/webhooks", INSTRUCTOR),
    Expect(f"POST {COURSE}/webhooks", INSTRUCTOR, prepare=new_endpoint),
    Expect(f"PATCH {HOOK}", INSTRUCTOR, prepare=endpoint, json={"active": False}),
    Expect(f"DELETE {HOOK}", INSTRUCTOR, prepare=endpoint),
    Expect(f"POST {HOOK}/secret", INSTRUCTOR, prepare=endpoint),
    Expect(f"GET {COURSE}/webhook-deliveries", STAFF),
    Expect(f"POST {COURSE}/webhook-deliveries/{{message_id}}/replay", STAFF, prepare=message),
    Expect(f"POST {COURSE}/incoming-webhook/secret", INSTRUCTOR),
    Expect(f"DELETE {COURSE}/incoming-webhook/secret", INSTRUCTOR),
    Expect(f"POST {COURSE}/incoming-webhook", NO_ROLE),
    Expect("POST /canvas/live-events", NO_ROLE),
    Expect(f"GET {COURSE}/canvas", INSTRUCTOR, prepare=connected),
    Expect(f"PUT {COURSE}/canvas", INSTRUCTOR, prepare=connection),
    Expect(f"DELETE {COURSE}/canvas", INSTRUCTOR),
    Expect(f"PUT {LMS}/canvas", INSTRUCTOR, prepare=connected, json={"assignment_id": ASSIGNMENT}),
    Expect(f"GET {LMS}", STAFF, prepare=conflict),
    Expect(f"DELETE {LMS}", INSTRUCTOR, prepare=conflict),
    Expect(f"POST {LMS}/sync", STAFF, prepare=conflict),
    Expect(f"POST {LMS}/students/{{user_id}}/overwrite", INSTRUCTOR, prepare=conflict),
    Expect(f"POST {LMS}/students/{{user_id}}/keep", INSTRUCTOR, prepare=conflict),
    Expect(f"GET {COURSE}/lti", STAFF, prepare=paired),
    Expect(f"PUT {COURSE}/lti", INSTRUCTOR, prepare=pairing_code),
    Expect(f"DELETE {COURSE}/lti", INSTRUCTOR),
    Expect(f"POST {COURSE}/lti/roster", STAFF, prepare=paired),
]
