"""The calls that we make to Canvas's REST API."""

import time
from datetime import datetime
from typing import IO, Annotated, Any, TypeVar
from urllib.parse import unquote_plus, urlsplit

import requests
from pydantic import BaseModel, BeforeValidator, Field

from nbaudit.errors import InputError
from nbaudit.intake.limits import MB
from nbaudit_api.canvas.models import CanvasConnection
from nbaudit_api.core.site import Site
from nbaudit_api.outbound.errors import reading_reply
from nbaudit_api.outbound.session import GuardedSession, no_answer
from nbaudit_api.outbound.vault import decrypt

Reply = TypeVar("Reply", bound=BaseModel)

IDS_PER_SHARD = 10**13
# Canvas's allowance starts at 700, and refills as time passes.
LOW_ALLOWANCE = 100


def local_id(sent: object) -> str:
    """Live Events give global ids, which hold the number of a shard that can change."""
    return str(int(str(sent)) % IDS_PER_SHARD)


CanvasId = Annotated[str, BeforeValidator(local_id)]


class Attachment(BaseModel):
    filename: str
    url: str = ""

    @property
    def name(self) -> str:
        """`display_name` will not do: Canvas makes a second data.csv into data-1.csv there."""
        return unquote_plus(self.filename)


class HandIn(BaseModel):
    attempt: int | None = None
    submitted_at: datetime | None = None
    attachments: list[Attachment] = []


class CanvasSubmission(BaseModel):
    user_id: CanvasId
    score: float | None = None
    points_deducted: float | None = None
    excused: bool | None = None
    history: list[HandIn] = Field([], alias="submission_history")


class CanvasAssignment(BaseModel):
    points_possible: float | None = None


class CanvasStudent(BaseModel):
    id: CanvasId
    name: str = ""
    email: str | None = None
    login_id: str | None = None
    sis_user_id: str | None = None


class CanvasClient:
    def __init__(self, site: Site, session: GuardedSession, connection: CanvasConnection) -> None:
        self.session = session
        self.max_file_mb = site.settings.max_upload_mb
        self.course_url = f"{connection.url}/api/v1/courses/{connection.canvas_course_id}"
        self._token = decrypt(site, connection.encrypted_token)

    def check_access(self) -> None:
        with reading_reply():
            self._call("GET", self.course_url).json()["id"]

    def assignment(self, assignment_id: str) -> CanvasAssignment:
        response = self._call("GET", f"{self.course_url}/assignments/{assignment_id}")
        with reading_reply():
            return CanvasAssignment.model_validate_json(response.content)

    def students(self) -> list[CanvasStudent]:
        query = {"enrollment_type[]": "student", "include[]": "email"}
        return self._list("users", query, CanvasStudent)

    def submissions(self, assignment_id: str, history: bool = False) -> list[CanvasSubmission]:
        query = {"include[]": "submission_history"} if history else {}
        return self._list(f"assignments/{assignment_id}/submissions", query, CanvasSubmission)

    def grade(self, assignment_id: str, user_id: str, fields: dict[str, str]) -> None:
        url = f"{self.course_url}/assignments/{assignment_id}/submissions/{user_id}"
        self._call("PUT", url, data={f"submission[{name}]": text for name, text in fields.items()})

    def download(self, attachment: Attachment, target: IO[bytes]) -> None:
        with self._call("GET", attachment.url, stream=True) as response:
            try:
                for chunk in response.iter_content(MB):
                    target.write(chunk)
                    if target.tell() > self.max_file_mb * MB:
                        limit = f"the limit of {self.max_file_mb} MB"
                        raise InputError(f"{attachment.name} is larger than {limit}.")
            except requests.RequestException as error:
                raise no_answer(attachment.url, error) from None
        target.seek(0)

    def _list(self, path: str, query: dict[str, str], kind: type[Reply]) -> list[Reply]:
        response = self._call(
            "GET", f"{self.course_url}/{path}", params=query | {"per_page": "100"}
        )
        items: list[Reply] = []
        while True:
            with reading_reply():
                items += map(kind.model_validate, response.json())
            if "next" not in response.links:
                return items
            response = self._call("GET", response.links["next"]["url"])

    def _call(self, method: str, url: str, **options: Any) -> requests.Response:
        """The token goes to Canvas alone. `requests` drops it on a redirect to another origin."""
        is_canvas = urlsplit(url)[:2] == urlsplit(self.course_url)[:2]
        headers = {"Authorization": f"Bearer {self._token}"} if is_canvas else {}
        response = self.session.request(method, url, headers=headers, **options)
        with reading_reply():
            if float(response.headers.get("X-Rate-Limit-Remaining", "inf")) < LOW_ALLOWANCE:
                time.sleep(1)
        return response
