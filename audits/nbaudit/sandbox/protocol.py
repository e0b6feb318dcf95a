"""What the warm process and its owner have in common."""

import contextlib
import os
import signal
import struct
from typing import Literal

# What a warm process prepares for. Each takes longer to start than the one before it.
Purpose = Literal["one table", "one notebook", "many jobs"]
# The warm process answers only in process ids and exit codes.
NUMBER = struct.Struct("i")


def kill_group(leader: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)
