import time
from datetime import timedelta

import jwt
import pytest

from nbaudit_api.lti import handshake
from tests.lms.fake_platforms import LEARNER, SPEC, TA, TEACHER, VOCABULARY
from tests.lms.school import School, authorised, browser, launch, pair, register, stored
from tests.support.course import CourseUnderTest, ok


@pytest.fixture
def school(course, canvas_lti):
    return School(course, canvas_lti)


def who(client):
    me = client.get("/api/v1/me")
    return (me.json()["email"], me.json()["role"]) if me.is_success else None


def students(course):
    users = ok(course.ta.get(f"{course.path}/users?role=student&limit=500"))["items"]
    return {user["email"] for user in users if user["active"]}


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        (LEARNER, "student"),
        ([*LEARNER, f"{VOCABULARY}/institution/person#Instructor"], "student"),
        (TA, "ta"),
        (TEACHER, "instructor"),
        ([f"{VOCABULARY}/membership#Mentor"], None),
        ([f"{VOCABULARY}/institution/person#Administrator"], None),
        ([*LEARNER, "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"], None),
    ],
)
def test_only_the_role_in_the_course_counts(course, school, roles, role):
    client = browser(course)

    opened = launch(client, school.lms, "newcomer", roles, "hw")

    assert who(client) == (role and ("newcomer@example.edu", role))
    assert opened.headers.get("location") == (role and school.path)


def test_a_launch_works_once_and_only_in_the_browser_that_began_it(course, platform):
    School(course, platform)
    client, thief = browser(course), browser(course)
    form = authorised(client, platform, platform.login(1))
    cookies = dict(client.cookies)

    assert thief.post("/lti/launch", data=form).status_code == 401
    assert client.post("/lti/launch", data=form).headers["location"] == course.path
    before = stored(course.site)
    thief.cookies.update(cookies)
    assert "used already" in thief.post("/lti/launch", data=form).text
    assert (who(thief), stored(course.site)) == (None, before)


def test_forged_expired_and_other_schools_launches_store_nothing(course, school, monkeypatch):
    lms, client = school.lms, browser(course)
    register(course, lms, client_id="another school")
    before = stored(course.site)

    def form(forger=None, **claims):
        return authorised(client, lms, lms.login("newcomer", TEACHER, **claims), forger)

    def resigned(key, algorithm):
        good = form()
        claims = jwt.decode(good["id_token"], options={"verify_signature": False})
        return good | {"id_token": jwt.encode(claims, key, algorithm, {"kid": "platform"})}

    refused = [
        form(forger="stranger"),
        resigned(None, "none"),
        resigned("a guess" * 8, "HS256"),
        form(exp=time.time() - 60),
        form(exp=None),
        form(nonce="our own"),
        form(iss="https://lms.example.edu"),
        form(aud="another school"),
        form(aud=[]),
        form(aud=[lms.client_id, "another school"], azp="another school"),
        form(**{f"{SPEC}/lti/claim/deployment_id": "9:other"}),
        form() | {"state": form()["state"]},
        form() | {"id_token": "a.b.c"},
        {"state": form()["state"], "error": "login_required"},
    ]
    statuses = [client.post("/lti/launch", data=each).status_code for each in refused]
    monkeypatch.setattr(handshake, "LOGIN_LASTS", timedelta(seconds=-2))
    stale = form()
    statuses.append(client.post("/lti/launch", data=stale).status_code)

    assert statuses == [401] * (len(refused) + 1)
    assert client.get("/lti/login", params=lms.login(1) | {"client_id": "7"}).status_code == 403
    assert (who(client), stored(course.site)) == (None, before)


def test_a_course_must_be_paired_by_an_instructor_of_both(course, school):
    lms, other = school.lms, CourseUnderTest(course.service)
    elsewhere = {f"{SPEC}/lti/claim/context": {"id": "3"}}
    for roles in (LEARNER, TA):
        assert launch(browser(course), lms, 1, roles, **elsewhere).status_code == 403

    page = launch(browser(course), lms, "newcomer", TEACHER, **elsewhere)

    assert pair(course, page).status_code == 409
    assert other.instructor.put(f"{other.path}/lti", json={"code": "gAAAé"}).status_code == 422
    ok(pair(other, page))
    assert launch(browser(course), lms, 1, **elsewhere).headers["location"] == other.path


@pytest.mark.parametrize("email", ["student1@example.edu", "ta1@example.edu", None])
def test_an_address_never_opens_another_s_account(course, school, email):
    client, ta = browser(course), course.ta

    assert launch(client, school.lms, 77, email=email).status_code == 403
    assert (who(client), ok(ta.get("/me"))["role"]) == (None, "ta")


def test_staff_whom_the_lms_calls_learners_keep_their_role(course, moodle):
    school = School(course, moodle)
    ok(course.instructor.patch(f"{course.path}/users/{school.user_ids[1]}", json={"role": "ta"}))
    ok(course.ta.post(f"{course.path}/lti/roster"))
    school.work()
    client = browser(course)

    assert launch(client, moodle, 1, LEARNER).status_code == 403
    launch(client, moodle, 1, TEACHER)

    assert who(client) == ("student1@example.edu", "ta")
    assert ok(course.ta.get(f"{course.path}/lti"))["roster_problem"] == ""


def test_someone_is_still_known_after_changing_their_address(course, school):
    client = browser(course)

    launch(client, school.lms, 1, email="new@example.edu")

    assert who(client) == ("student1@example.edu", "student")


def test_the_roster_is_paged_and_follows_those_who_drop_and_return(course, platform):
    platform.students = [*range(1, 61)]
    school = School(course, platform)
    ok(course.instructor.patch(f"{course.path}/users/{school.user_ids[2]}", json={"active": False}))

    def synced(numbers):
        platform.students = numbers
        ok(course.ta.post(f"{course.path}/lti/roster"))
        school.work()
        return students(course)

    assert len(students(course)) == 59
    assert synced([1, 2]) == synced([]) == {"student1@example.edu"}
    assert synced([1, 2, 60]) == {"student1@example.edu", "student60@example.edu"}
    assert launch(browser(course), platform, 2).status_code == 403


def test_a_student_cannot_deep_link(course, school):
    assert launch(browser(course), school.lms, 1, **school.lms.deep_linking()).status_code == 403


def test_the_canvas_configuration_points_at_working_addresses(course):
    client = browser(course)

    configuration = ok(client.get("/lti/canvas.json"))

    (key,) = ok(client.get(configuration["public_jwk_url"]))["keys"]
    assert key.keys() == {"kty", "kid", "alg", "use", "n", "e"}
    assert "not registered" in client.get(configuration["oidc_initiation_url"]).text
    assert client.post(configuration["target_link_uri"]).status_code == 401
    placements = configuration["extensions"][0]["settings"]["placements"]
    assert {each["placement"]: each["message_type"] for each in placements} == {
        "course_navigation": "LtiResourceLinkRequest",
        "assignment_selection": "LtiDeepLinkingRequest",
    }
