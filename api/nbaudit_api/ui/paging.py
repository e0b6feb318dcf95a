from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query

from nbaudit_api.core.paging import Window


@dataclass
class _LongWindow(Window):
    """Long enough that an ordinary class is on one page."""

    limit: Annotated[int, Query(ge=1, le=2000)] = 200


LongPaging = Annotated[_LongWindow, Depends()]
EVERYTHING = Window(limit=2000)
