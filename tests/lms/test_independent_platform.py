"""The platform's side of these tests is lti1p3platform, which shares no code with ours."""

import re
from types import SimpleNamespace

import httpx
import pytest
from cryptography.hazmat.primitives import serialization
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration

from tests.lms.fake_platforms import LEARNER, TEACHER
from tests.lms.loopback import Reply, Server, rsa_key
from tests.lms.school import browser, pair, register
from tests.support.course import ok


class Configuration(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self):
        return self._registration


class Login(OIDCLoginAbstract):
    def set_lti_message_hint(self):
        self._lti_message_hint = "hint"

    def get_redirect(self, url):
        return url


class Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


class Platform(Server):
    client_id, deployment = "tool", "1"

    def __init__(self, course):
        super().__init__()
        self.course, self.issuer = course, self.url
        self.keys_url = f"{self.url}/{course.slug}/keys"
        key, pem, tool = rsa_key("platform"), serialization.Encoding.PEM, course.service.url
        plain = serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
        registration = (
            Registration()
            .set_iss(self.issuer)
            .set_client_id(self.client_id)
            .set_deployment_id(self.deployment)
            .set_oidc_login_url(f"{tool}/lti/login")
            .set_launch_url(f"{tool}/lti/launch")
            .set_deeplink_launch_url(f"{tool}/lti/launch")
            .set_tool_key_set_url(f"{tool}/lti/jwks")
            .set_platform_public_key(public.decode())
            .set_platform_private_key(key.private_bytes(pem, *plain).decode())
        )
        self.configuration = Configuration(registration=registration)

    def answer(self, call):
        if call.path == "/token":
            return Reply(body=self.configuration.get_access_token(call.form))
        if call.path == "/members":
            member = {"user_id": "student2", "email": "student2@example.edu", "roles": LEARNER}
            return Reply(body={"members": [member]})
        return Reply(body=self.configuration.get_jwks())

    def launch(self, client, name, roles, custom=None, deep_linking=False):
        login = Login(None, self.configuration)
        login.set_lti_message_hint()
        query = httpx.URL(client.get(login.initiate_login(name)).headers["location"]).params
        launch = Launch(SimpleNamespace(get_data=dict(query)), self.configuration)
        launch.set_user_data(name, roles, email_address=f"{name}@example.edu")
        launch.set_resource_link_claim("link")
        launch.set_launch_context_claim("course", context_title="Statistics")
        launch.set_custom_parameters_claim(custom or {})
        launch.set_nrps(f"{self.url}/members")
        if deep_linking:
            launch.set_dl(f"{self.url}/return")
        form = launch.lti_launch()
        return client.post(form.pop("launch_url"), data=form)


@pytest.fixture
def independent(course, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with Platform(course) as platform:
        register(course, platform)
        ok(pair(course, platform.launch(browser(course), "instructor1", TEACHER)))
        yield platform


def test_a_deep_link_that_staff_chose_launches_a_student_into_it(course, independent):
    path, student = course.assignment(title="Audit the analysis"), browser(course)

    picker = independent.launch(browser(course), "instructor1", TEACHER, deep_linking=True)
    answer = re.search(r'name="JWT" value="(.+?)"', picker.text)[1]
    (item,) = independent.configuration.validate_deeplinking_resp({"JWT": answer})
    opened = independent.launch(student, "student1", LEARNER, item["custom"])

    assert item["lineItem"]["scoreMaximum"] > 0
    assert opened.headers["location"] == path
    assert "Audit the analysis" in student.get(path).text
    assert ok(student.get("/api/v1/me"))["role"] == "student"


def test_it_grants_our_request_for_a_token(course, independent):
    course.service.run_jobs(audits=False)

    users = ok(course.ta.get(f"{course.path}/users?role=student"))["items"]
    assert [user["email"] for user in users] == ["student2@example.edu"]
