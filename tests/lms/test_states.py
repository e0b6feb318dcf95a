"""One student's grade, through any order of regrades, faults and hand edits."""

from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from nbaudit_api.core.tables import now
from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.passback import states
from nbaudit_api.passback.column import Cell
from nbaudit_api.passback.models import Delivery

HAND_EDIT = 0.55
ERRORS = {
    "accepted": None,
    "down": RemoteError("", temporary=True),
    "answer lost": RemoteError("", temporary=True, in_doubt=True),
    "delayed": RemoteError("", temporary=True, in_doubt=True),
}
STEPS = st.one_of(st.integers(0, 3), st.sampled_from([*ERRORS, "killed", "land", "land"]))


class Story:
    """The LMS keeps no timestamps, so whichever request lands last wins."""

    def __init__(self):
        self.held, self.delayed = None, []
        self.delivery = Delivery(points=1, maximum=10, decided_at=now(), shares_in_doubt=[])
        states.renew(self.delivery)

    def play(self, step):
        if isinstance(step, int):
            self.delivery.points = step
            states.renew(self.delivery)
        elif step != "land":
            self.round(step)
        elif self.delayed:
            self.held = self.delayed.pop()

    def round(self, fate):
        delivery = self.delivery
        states.compare(delivery, Cell(self.held))
        assert (delivery.state == "delivered") == (self.held == delivery.share)
        if delivery.state != "pending":
            return
        sent = SimpleNamespace(**vars(delivery), share=delivery.share)
        states.begin_sending(delivery)
        if fate == "delayed":
            self.delayed.append(sent.share)
        elif fate != "down":
            self.held = sent.share
        if fate != "killed":
            states.end_sending(delivery, sent, ERRORS[fate])


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(STEPS, max_size=25))
def test_the_newest_grade_stands_in_the_end_with_no_false_conflict(steps):
    story = Story()

    for step in [*steps, *["land"] * len(steps), "accepted", "accepted"]:
        story.play(step)

    assert (story.delivery.state, story.held) == ("delivered", story.delivery.share)


@settings(derandomize=True, deadline=None)
@given(st.lists(STEPS, max_size=10), st.lists(STEPS, max_size=10))
def test_a_hand_edit_is_never_overwritten(before, after):
    story = Story()
    for step in before:
        story.play(step)
    story.held, story.delayed = HAND_EDIT, []

    for step in [*after, "accepted"]:
        story.play(step)

    assert (story.delivery.state, story.held) == ("conflict", HAND_EDIT)
