"""schemathesis calls every operation: no answer is a 5xx, or off the OpenAPI document.

Requests go to our own app alone. No job is run, and every address but the fake Canvas's is refused
before it is looked up. For a longer search, set EXAMPLES to a few hundred.
"""

import json
import math
import os
import re
from functools import cache
from itertools import product

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import CHECKS, load_all_checks

from nbaudit_api.outbound.errors import RemoteError
from tests.access.expect_lms import canvas
from tests.access.expectations import all_expectations
from tests.access.world import World
from tests.support.course import CourseUnderTest

EXAMPLES = int(os.environ.get("EXAMPLES", 8))
UNSTORABLE = ["a\x00", "a\ud800", ["a\ud800"], 2**63, 1e308, math.nan]
WANTED = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]


@pytest.fixture(autouse=True)
def only_the_fake_canvas(monkeypatch):
    def checked_address(_settings, url):
        if not f"{url}/".startswith(f"{canvas().url}/"):
            raise RemoteError("This test calls no other address.")
        return "127.0.0.1"

    for module in ("outbound.session", "outbound.destinations"):
        monkeypatch.setattr(f"nbaudit_api.{module}.checked_address", checked_address)
    monkeypatch.setattr("nbaudit_api.outbound.destinations.resolve", pytest.fail)


@cache
def schema_of(app):
    load_all_checks()
    schema = schemathesis.openapi.from_dict(app.openapi())
    schema.config.generation.update(with_security_parameters=False)
    return schema


class Caller:
    """Calls one operation, in a course where its stated example succeeds."""

    def __init__(self, service, expect):
        self.service, self.expect = service, expect
        self.operation = schema_of(service.app)[f"/api/v1{expect.path}"][expect.method]
        self.takes_input = bool(self.operation.body or self.operation.query)
        self.generated = st.one_of(*map(self.operation.as_strategy, schemathesis.GenerationMode))
        self.session = requests.Session()
        self.session.trust_env = False
        self.start_afresh()

    def start_afresh(self):
        world = World(CourseUnderTest(self.service))
        world.role = min(self.expect.allowed - {"anonymous"}, default="instructor")
        self.example = self.expect.request | (self.expect.prepare(world) or {})
        self.ids = world.path | self.example.pop("path", {})
        self.token = {"Authorization": world.client(world.role).headers["Authorization"]}

    def send_example(self, **changes):
        address = f"{self.service.url}/api/v1{self.expect.path.format(**self.ids)}"
        request = {"headers": self.token} | self.example | changes
        answer = self.session.request(self.expect.method, address, **request)
        self.check(self.operation.Case(path_parameters=self.ids), answer)
        return answer

    def send_unstorable_values(self):
        """schemathesis cannot send these, or seldom does. Each field of the example gets each."""
        for name, value in product((each.name for each in self.operation.query), ["a\x00", 2**63]):
            self.send_example(params=self.example.get("params", {}) | {name: value})
        if isinstance(example := self.example.get("json"), dict):
            headers = self.token | {"Content-Type": "application/json"}
            for name, value in product(self._body_fields(), UNSTORABLE):
                body = json.dumps(example | {name: value})
                self.send_example(json=None, data=body, headers=headers)

    def _body_fields(self):
        document = self.service.app.openapi()
        operation = document["paths"][self.operation.path][self.expect.method.lower()]
        [model] = re.findall(r"schemas/([\w-]+)", str(operation["requestBody"]))
        return document["components"]["schemas"][model]["properties"]

    def send(self, case):
        options = {"session": self.session, "headers": self.token, "allow_redirects": False}
        answer = case.call(self.service.url, **options)
        self.check(case, answer)

    def check(self, case, answer):
        case.validate_response(answer, checks=CHECKS.get_by_names(WANTED))
        if answer.status_code == 409:
            self.start_afresh()


@st.composite
def cases(draw, caller):
    """Real ids, and some of the example's fields, get a request past the first checks."""

    def some_of(values):
        return {name: value for name, value in values.items() if draw(st.booleans())}

    case = draw(caller.generated)
    generated = case.path_parameters or {}
    ids = {name: caller.ids[name] for name in generated}
    case.path_parameters = generated | (ids if caller.takes_input else some_of(ids))
    case.query = (case.query or {}) | some_of(caller.example.get("params", {}))
    if isinstance(case.body, dict) and case.media_type == "application/json":
        case.body |= some_of(caller.example.get("json", {}))
    elif isinstance(case.body, dict):
        files = {name: content for name, (_, content) in caller.example["files"].items()}
        case.body |= caller.example.get("data", {}) | files if draw(st.booleans()) else {}
    return case


@pytest.mark.parametrize("expect", all_expectations(), ids=lambda expect: expect.route)
def test_every_answer_is_as_documented(postgres_service, expect):
    """On PostgreSQL, which refuses values that SQLite would store."""
    caller = Caller(postgres_service, expect)

    @settings(
        max_examples=EXAMPLES if caller.operation.body else max(2, EXAMPLES // 4),
        phases=[Phase.generate],
        suppress_health_check=[*HealthCheck],
    )
    @given(st.data())
    def search(data):
        caller.send(data.draw(cases(caller)))

    assert caller.send_example().ok or not expect.allowed
    caller.send_unstorable_values()
    search()
