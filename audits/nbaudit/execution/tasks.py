"""What a fork does once it is confined."""

import json
import socket
import traceback
from collections.abc import Callable

from pydantic import TypeAdapter

from nbaudit.errors import InputError
from nbaudit.execution.messages import RESULT_FILE, Channel, CompareRequest, Failed, Upload
from nbaudit.execution.reviewing import review_upload
from nbaudit.execution.running import run_upload
from nbaudit.execution.seeding import seed_everything
from nbaudit.intake.tables import read_table
from nbaudit.report import Refit
from nbaudit.sandbox.launch import Launch, Task


def perform(launch: Launch, connection: socket.socket) -> None:
    channel = Channel(connection)
    try:
        seed_everything()
        _TASKS[launch.task](launch, channel)
    except InputError as error:
        channel.send(Failed(kind="refused", text=str(error)))
    except MemoryError:
        channel.send(Failed(kind="out_of_memory", text=""))
    except Exception:
        channel.send(Failed(kind="fault", text=_ascii_traceback()))


def _ascii_traceback() -> str:
    return traceback.format_exc().encode("ascii", "backslashreplace").decode()[-4000:]


def _compare(launch: Launch, _: Channel) -> None:
    from nbaudit.refits.comparison import compare_all

    request = CompareRequest.model_validate_json(launch.request)
    refits = compare_all(request.comparison_input.read_bytes(), request.options)
    (launch.scratch / RESULT_FILE).write_bytes(TypeAdapter(list[Refit]).dump_json(refits))


def _read_table(launch: Launch, _: Channel) -> None:
    upload = Upload.model_validate_json(launch.request)
    table = read_table(upload.path, upload.name, as_text=True)
    rows = table.to_dict("records")
    (launch.scratch / RESULT_FILE).write_text(json.dumps(rows))


_TASKS: dict[Task, Callable[[Launch, Channel], None]] = {
    "run": run_upload,
    "review": review_upload,
    "compare": _compare,
    "read_table": _read_table,
}
