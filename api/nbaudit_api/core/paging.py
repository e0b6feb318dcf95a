"""The one way in which the API pages a list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Depends, Query
from pydantic import BaseModel
from sqlalchemy import Select, func, select

from nbaudit_api.core.database import Database

Item = TypeVar("Item")


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    total: int
    limit: int
    offset: int


@dataclass
class Window:
    limit: Annotated[int, Query(ge=1, le=2000)] = 100
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0

    def of_query(self, db: Database, query: Select[Any], show: Callable[[Any], Item]) -> Page[Item]:
        """One page of an ordered query, with each row passed through `show`."""
        total = db.scalar(select(func.count()).select_from(query.order_by(None).subquery())) or 0
        rows = db.scalars(query.limit(self.limit).offset(self.offset)).all()
        return Page(items=[*map(show, rows)], total=total, limit=self.limit, offset=self.offset)

    def of_list(self, items: Sequence[Item]) -> Page[Item]:
        shown = items[self.offset : self.offset + self.limit]
        return Page(items=[*shown], total=len(items), limit=self.limit, offset=self.offset)


Paging = Annotated[Window, Depends()]
