"""What a fork does once it is confined."""

import socket
import traceback
from collections.abc import Callable
from pathlib import Path

from pydantic_core import to_json

from nbaudit.errors import InputError
from nbaudit.execution.messages import RESULT_FILE, Channel, CompareRequest, Failed, Upload
from nbaudit.execution.reviewing import review_upload
from nbaudit.execution.running import run_upload
from nbaudit.execution.seeding import seed_everything
from nbaudit.intake.archives import extract_all
from nbaudit.intake.tables import read_table
from nbaudit.refits.comparison import compare_all
from nbaudit.sandbox.launch import Launch, Task
from nbaudit.sealed.messages import ScoreRequest, SealRequest

Work = Callable[[Launch, Channel], None]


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
        text = traceback.format_exc()[-4000:].encode(errors="replace").decode()
        channel.send(Failed(kind="fault", text=text))


def _saving(answer: Callable[[Launch], object]) -> Work:
    def work(launch: Launch, _: Channel) -> None:
        result = to_json(answer(launch), inf_nan_mode="null")
        (launch.scratch / RESULT_FILE).write_bytes(result)

    return work


def _compare(launch: Launch) -> object:
    request = CompareRequest.model_validate_json(launch.request)
    return compare_all(request.comparison_input.read_bytes(), request.options)


def _read_table(launch: Launch) -> object:
    upload = Upload.model_validate_json(launch.request)
    return read_table(upload.path, upload.name, as_text=True).to_dict("records")


def _unpack(launch: Launch) -> list[Path]:
    return extract_all(Upload.model_validate_json(launch.request).path, launch.scratch / "unpacked")


def _hand_ins(launch: Launch) -> object:
    from nbaudit.intake.hand_ins import read_hand_ins

    return read_hand_ins(_unpack(launch), launch.scratch)


def _seal(launch: Launch) -> object:
    from nbaudit.sealed.splitting import split

    return split(SealRequest.model_validate_json(launch.request))


def _score(launch: Launch) -> object:
    from nbaudit.sealed.scoring import score

    return score(ScoreRequest.model_validate_json(launch.request))


_TASKS: dict[Task, Work] = {
    "run": run_upload,
    "review": review_upload,
    "compare": _saving(_compare),
    "read_table": _saving(_read_table),
    "unpack": _saving(_unpack),
    "hand_ins": _saving(_hand_ins),
    "seal": _saving(_seal),
    "score": _saving(_score),
}
