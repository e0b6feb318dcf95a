import pytest

from nbaudit_api.core import events
from nbaudit_api.events import GradeChanged, GradeReleased


@pytest.fixture
def course(course_on_each_database):
    return course_on_each_database


@pytest.fixture
def announced(course, monkeypatch):
    """Each grade that is emitted, as the event's name, the student, the points and the maximum."""
    heard = []

    def listen(db, event):
        heard.append((type(event).__name__, event.student.email, event.points, event.maximum))

    for kind in (GradeReleased, GradeChanged):
        monkeypatch.setitem(events._subscribers, kind, [*events._subscribers[kind], listen])
    return heard
