"""Calls every route of the OpenAPI document as every role."""

import re
from collections import Counter

import pytest

from tests.access.expectations import EVERYONE, STAFF, all_expectations
from tests.access.world import SECRETS, World
from tests.support.course import CourseUnderTest, ok

EXPECTATIONS = all_expectations()


def test_every_route_has_one_stated_expectation(course):
    paths = ok(course.student.get("/openapi.json"))["paths"]
    routes = [
        f"{method.upper()} {path.removeprefix('/api/v1')}"
        for path, methods in paths.items()
        for method in methods
    ]

    stated = Counter(expect.route for expect in EXPECTATIONS)

    unstated, surplus = [*Counter(routes) - stated], [*stated - Counter(routes)]
    assert not unstated, f"State in tests/access/expect_*.py who may call {unstated}"
    assert not surplus, f"These are stated twice, or are no longer routes: {surplus}"


@pytest.mark.parametrize("expect", EXPECTATIONS, ids=lambda expect: expect.route)
def test_each_role_gets_what_is_stated(course_on_each_database, expect):
    world = World(course_on_each_database)

    for role in sorted(EVERYONE - expect.allowed):
        refusal = call(world, expect, role)
        assert refusal.status_code in refusals(role), (role, refusal.status_code, refusal.text)
        assert refusal.headers["content-type"] == "application/problem+json", role

    for role in sorted(expect.allowed):
        world = world or World(CourseUnderTest(course_on_each_database.service))
        answer = call(world, expect, role)
        as_stated = answer.status_code == expect.status if expect.status else answer.is_success
        assert as_stated, (role, answer.status_code, answer.text)
        if expect.method != "GET":
            world = None


def refusals(role):
    return {401} if role == "anonymous" else {401, 403, 404}


def call(world, expect, role):
    world.role = role
    request = expect.request | (expect.prepare(world) or {})
    path = expect.path.format(**world.path | request.pop("path", {}))
    response = world.client(role).request(expect.method, path, **request)
    leaked = [secret for secret in SECRETS if secret in without_times(response.text)]
    if leaked and role not in STAFF:
        assert role in {"student", "portal"} and world.is_released(), (role, response.text)
    return response


def without_times(text):
    """The seconds of a time can look like a mark."""
    return re.sub(r":\d\d\.\d+", "", text)
