"""What one fork is to do, and what it may touch."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from nbaudit.options import Limits

MEGABYTE = 1024 * 1024
# Extra time until a fork's first message, so that reading an upload spends none of its limit.
OPENING_SECONDS = 60
LAUNCH_FILE = "launch.json"

Task = Literal["run", "review", "compare", "read_table", "unpack", "hand_ins", "seal", "score"]


class Launch(BaseModel):
    """Saved in the fork's folder, so that the warm process itself never reads any of it."""

    task: Task
    # The task's arguments, as JSON.
    request: str
    folder: Path
    readable: list[Path]
    limits: Limits
    confined: bool

    @property
    def scratch(self) -> Path:
        """The only place where the fork can write."""
        return self.folder / "scratch"
