"""What an assignment or a caller can set for one audit."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt


class Limits(BaseModel):
    """Bounds on one job: all of its processes together."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    seconds: PositiveFloat = 300
    memory_mb: PositiveInt = 4096
    processes: PositiveInt = 32
    disk_mb: PositiveInt = 2048
    output_kb: PositiveInt = 20_480


class Challenger(BaseModel):
    """A scikit-learn-compatible estimator that joins the model comparison."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    import_path: str
    params: dict[str, bool | int | float | str | None] = {}
    max_rows: PositiveInt = 10_000


class AuditOptions(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    rules_off: list[str] = []
    time_column: str | None = None
    unit_column: str | None = None
    sensitive_columns: list[str] = []
    background_columns: list[str] = Field([], description="Columns no exposure can have caused.")
    supplied_files: list[str] = Field([], description="Names of the assignment's data files.")
    starter_text: list[str] = Field([], description="Markdown cells that staff wrote.")
    environments: list[str] = Field([], description="Tried in order; empty means the default.")
    limits: Limits = Limits()
    comparison: Literal["off", "light", "thorough"] = "light"
    challengers: list[Challenger] = []
