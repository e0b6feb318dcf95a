"""What passes between the service and the forks that split and score. Loads no pandas."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from nbaudit.execution.sealed import Values
from nbaudit.report import Estimate


class SealRequest(BaseModel):
    path: Path
    name: str
    target: str
    withheld: list[str] = []
    positive: str | None = None


class Labels(BaseModel):
    values: list[float] | list[str]
    # The class that precision, recall and a predicted probability are about, if there are two.
    positive: float | str | None


class SealedRows(BaseModel):
    features_csv: str
    columns: list[str]
    labels: Labels
    metrics: list[str]


class ScoreRequest(BaseModel):
    # A NaN must arrive and fail to score. As null it would be a fault, and return the attempt.
    model_config = ConfigDict(ser_json_inf_nan="constants")

    labels: Labels
    predictions: Values
    metric: str
    pass_mark: float


class Score(BaseModel):
    estimate: Estimate
    passed: bool
