"""Refusals, which the API sends as RFC 9457 problem details."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel

Row = TypeVar("Row")

FULL_DISK = "The server's disk is full, so nothing was stored. Tell the course staff."


class FieldError(BaseModel):
    field: str
    message: str


class ProblemDetails(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    errors: list[FieldError] = []


class Problem(Exception):
    """A request that is refused. `detail` tells the person who sent it what to do."""

    def __init__(self, status: int, detail: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(detail)
        self.status = status
        self.detail = detail
        self.headers = headers


def found(row: Row | None, what: str) -> Row:
    if row is None:
        raise Problem(404, f"There is no such {what}.")
    return row
