"""Uploads that arrive together are recorded together, under one lock and one commit.

None waits for company: a batch is whatever came while the last was being written.
"""

import asyncio

from fastapi.concurrency import run_in_threadpool
from sqlalchemy.exc import OperationalError

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.site import Site
from nbaudit_api.submissions.recording import Arrival, record
from nbaudit_api.submissions.schemas import SubmissionOut
from nbaudit_api.submissions.viewing import show_submission

Ticket = tuple[Arrival, asyncio.Future[SubmissionOut | Exception]]


class Desk:
    def __init__(self, site: Site) -> None:
        self.site = site
        # By assignment, so that one course's lock never holds up another's uploads.
        self._lines: dict[int, list[Ticket]] = {}
        self._clerks: dict[int, asyncio.Task[None]] = {}

    async def receipt(self, arrival: Arrival) -> SubmissionOut:
        """Returns once the submission is committed."""
        line, answer = arrival.assignment_id, asyncio.get_running_loop().create_future()
        self._lines.setdefault(line, []).append((arrival, answer))
        if line not in self._clerks:
            self._clerks[line] = asyncio.create_task(self._serve(line))
        outcome: SubmissionOut | Exception = await asyncio.shield(answer)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _serve(self, line: int) -> None:
        while batch := _take_one_of_each_user(self._lines[line]):
            outcomes = await run_in_threadpool(self._record, [arrival for arrival, _ in batch])
            for (_, answer), outcome in zip(batch, outcomes, strict=True):
                answer.set_result(outcome)
        del self._lines[line], self._clerks[line]

    def _record(self, arrivals: list[Arrival]) -> list[SubmissionOut | Exception]:
        try:
            with self.site.transaction() as db:
                assignment = db.get_one(Assignment, arrivals[0].assignment_id)
                outcomes = record(db, assignment, arrivals)
                return [
                    each if isinstance(each, Problem) else show_submission(each)
                    for each in outcomes
                ]
        except Exception as error:
            if len(arrivals) == 1 or isinstance(error, OperationalError):
                return [error] * len(arrivals)
        # A fault in one upload must not fail those that happened to come with it.
        return [outcome for arrival in arrivals for outcome in self._record([arrival])]


def _take_one_of_each_user(line: list[Ticket]) -> list[Ticket]:
    firsts: dict[int, Ticket] = {}
    line[:] = [each for each in line if firsts.setdefault(each[0].user_id, each) is not each]
    return [*firsts.values()]
