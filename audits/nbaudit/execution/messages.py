"""What a fork is asked, and what it says back while it works."""

import socket
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from nbaudit.options import AuditOptions
from nbaudit.report import CellError, Execution

# What forks leave in their scratch folders.
EVIDENCE_FOLDER = "evidence"
OUTPUTS_FILE = "outputs.jsonl"
NOTEBOOK_FILE = "notebook.ipynb"
RESULT_FILE = "result.json"
COMPARISON_FILE = "comparison"


class Upload(BaseModel):
    path: Path
    name: str


class SealedCall(BaseModel):
    function: str
    # Absent until the fork asks for it.
    features: Upload


class RunRequest(BaseModel):
    upload: Upload
    data: dict[str, Path]
    shared: dict[str, Path]
    may_run_code: bool
    sealed: SealedCall | None = None


class ReviewRequest(BaseModel):
    upload: Upload
    claim: str
    options: AuditOptions
    execution: Execution
    # The first fork's scratch folder, unless the upload is a table.
    run: Path | None


class CompareRequest(BaseModel):
    comparison_input: Path
    options: AuditOptions


class Opened(BaseModel):
    """The upload was read. Whatever follows this in a run may come from the notebook's code."""

    kind: Literal["opened"] = "opened"
    # None for a table.
    cells: int | None


class CellBegan(BaseModel):
    kind: Literal["cell"] = "cell"
    number: int


class CellFailed(BaseModel):
    kind: Literal["error"] = "error"
    error: CellError
    # Whether other versions of the libraries might not raise it.
    may_be_versions: bool


class Noted(BaseModel):
    kind: Literal["note"] = "note"
    text: str
    # Whether it says that the code quietly did something else under these versions.
    may_be_versions: bool = False


class Finished(BaseModel):
    kind: Literal["finished"] = "finished"
    tampering: list[str] = []
    wants_features: bool = False


class Failed(BaseModel):
    kind: Literal["refused", "fault", "out_of_memory"]
    text: str


Message = Opened | CellBegan | CellFailed | Noted | Finished | Failed
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="kind")])


class Channel:
    """The fork's end of its line to the supervisor."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection

    def send(self, message: Message) -> None:
        self._connection.sendall(MESSAGE.dump_json(message) + b"\n")

    def wait_for_answer(self) -> None:
        self._connection.recv(1)
