"""The base of every table, and column types that behave alike on SQLite and PostgreSQL."""

import json
import re
from datetime import UTC, datetime
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel
from sqlalchemy import JSON, DateTime, Dialect, ForeignKey, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

Model = TypeVar("Model", bound=BaseModel)

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def now() -> datetime:
    return datetime.now(UTC)


def storable(text: str) -> str:
    """PostgreSQL rejects NUL, and nothing can encode half of a surrogate pair."""
    return UNSTORABLE.sub("\ufffd", text)


class Instant(TypeDecorator[datetime]):
    """A moment in UTC. SQLite keeps no zone, so it is applied on the way in and out."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is not None and value.tzinfo is None:
            raise ValueError("A stored time needs a time zone.")
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC)


class AnyText(TypeDecorator[str]):
    """Text as people send it."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and storable(value)


class Digest(TypeDecorator[str]):
    """The SHA-256 of a stored file. Backup and erasure find files by this column type."""

    impl = Text
    cache_ok = True


class Document(TypeDecorator[Model]):
    """A pydantic model as JSON text. To change one, assign a new value to the column."""

    impl = Text
    cache_ok = True

    def __init__(self, model: type[Model]) -> None:
        super().__init__()
        self.model = model

    def process_bind_param(self, value: Model | None, dialect: Dialect) -> str | None:
        return None if value is None else json.dumps(value.model_dump(mode="json"))

    def process_result_value(self, value: str | None, dialect: Dialect) -> Model | None:
        return None if value is None else self.model.model_validate(json.loads(value))


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        str: AnyText,
        datetime: Instant,
        dict[str, Any]: JSON,
        list[str]: JSON,
    }


def belongs_to(column: str, **options: Any) -> Mapped[Any]:
    """An indexed foreign key whose row is deleted with its parent."""
    return mapped_column(ForeignKey(column, ondelete="CASCADE"), index=True, **options)


def refers_to(column: str) -> Mapped[Any]:
    """An optional foreign key whose row outlives its parent."""
    return mapped_column(ForeignKey(column, ondelete="SET NULL"))
