"""Hand sealed features to a notebook's function, and take back nothing but its predictions."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from nbaudit.errors import InputError, ServiceFault
from nbaudit.execution.job import Fork, Job
from nbaudit.execution.messages import RunRequest, SealedCall, Upload
from nbaudit.execution.transcript import Transcript
from nbaudit.options import Limits
from nbaudit.sandbox.warm_process import WarmProcess

Values = list[bool | int | float | str] | list[list[float]]

_PREDICTIONS_MB = 128


@dataclass(frozen=True)
class Predictions:
    delivered: bool
    # One value, or one row of class probabilities, per sealed row. None if the function failed.
    values: Values | None = None
    # Why the features were not delivered. Empty once they were, as it could carry them out.
    reason: str = ""


class SealedRun:
    def __init__(self, job: Job, request: RunRequest, function: str, features: Path) -> None:
        self._job = job
        self._features = features
        self._delivered = False
        copy = Upload(path=job.inputs / "features", name=features.name)
        self._call = SealedCall(function=function, features=copy)
        self._request = request.model_copy(update={"sealed": self._call})

    def run(self, warm: WarmProcess, limits: Limits) -> Predictions:
        fork = self._job.run(warm, self._request, limits, self._deliver_when_asked)
        if self._delivered:
            return Predictions(delivered=True, values=_values(fork))
        fork.check_ran(self._request)
        reason = f"The notebook defines no function named {self._call.function}."
        if fork.transcript.has_cells:
            stopped = fork.transcript.execution(limits, "", self._job.confined).reason
            reason = f"{reason} {stopped}".strip() if fork.transcript.finished else stopped
        return Predictions(delivered=False, reason=reason)

    def _deliver_when_asked(self, transcript: Transcript) -> bool:
        if self._delivered or not (transcript.finished and transcript.finished.wants_features):
            return False
        self._delivered = True
        shutil.copyfile(self._features, self._call.features.path)
        return True


def _values(fork: Fork) -> Values | None:
    if fork.transcript.exceeded:
        return None
    try:
        return fork.result(Values, _PREDICTIONS_MB)
    except (InputError, ServiceFault):
        # The notebook chose what its fork left behind, so neither error can be believed.
        return None
