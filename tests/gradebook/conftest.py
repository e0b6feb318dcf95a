import pytest

from nbaudit_api.core import events
from nbaudit_api.events import GradesAnnounced


@pytest.fixture
def course(course_on_each_database):
    return course_on_each_database


@pytest.fixture
def announced(course, monkeypatch):
    """Each grade that is emitted, as the event's name, the student, the points and the maximum."""
    heard = []

    def listen(db, event):
        for grade in event.grades:
            heard.append((type(grade).__name__, grade.student.email, grade.points, grade.maximum))

    listeners = [*events._subscribers[GradesAnnounced], listen]
    monkeypatch.setitem(events._subscribers, GradesAnnounced, listeners)
    return heard
