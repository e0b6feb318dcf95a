import pytest

from tests.lms.fake_canvas import CanvasRest
from tests.lms.fake_platforms import CanvasPlatform, MoodlePlatform
from tests.lms.loopback import LOOPBACK, Receiver


@pytest.fixture
def course(course, monkeypatch):
    monkeypatch.setattr(course.site.settings, "allowed_networks", LOOPBACK)
    return course


@pytest.fixture
def receiver():
    with Receiver() as server:
        yield server


@pytest.fixture
def canvas(course, monkeypatch):
    with CanvasRest() as server:
        monkeypatch.setattr(course.site.settings, "canvas_event_keys_url", server.keys_url)
        yield server


@pytest.fixture
def canvas_lti(course):
    with CanvasPlatform(course.service.url) as server:
        yield server


@pytest.fixture
def moodle(course):
    with MoodlePlatform(course.service.url) as server:
        yield server


@pytest.fixture(params=["canvas", "canvas_lti", "moodle"])
def lms(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["canvas_lti", "moodle"])
def platform(request):
    return request.getfixturevalue(request.param)
