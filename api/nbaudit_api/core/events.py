"""Tells other features what happened, inside the transaction that made it happen."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from nbaudit_api.core.database import Database

Event = TypeVar("Event")
Subscriber = Callable[[Database, Event], None]

_subscribers: dict[type, list[Subscriber[Any]]] = defaultdict(list)


def on(kind: type[Event]) -> Callable[[Subscriber[Event]], Subscriber[Event]]:
    """Subscribe, from a feature's subscribers.py. An error undoes the whole transaction."""

    def subscribe(subscriber: Subscriber[Event]) -> Subscriber[Event]:
        _subscribers[kind].append(subscriber)
        return subscriber

    return subscribe


def emit(db: Database, event: object) -> None:
    db.flush()
    for subscriber in _subscribers[type(event)]:
        subscriber(db, event)
