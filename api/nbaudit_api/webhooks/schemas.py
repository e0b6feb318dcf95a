from datetime import datetime
from typing import Annotated, Any, get_args

from pydantic import Field, Json

from nbaudit_api.core.schemas import Input, Output
from nbaudit_api.outbound.destinations import Destination
from nbaudit_api.webhooks.models import EventType, MessageState

Events = Annotated[list[EventType], Field(min_length=1)]


class NewEndpoint(Input):
    url: Destination
    events: Events = Field([*get_args(EventType)])


class EndpointChange(Input):
    events: Events | None = None
    active: bool | None = None


class Rotation(Input):
    overlap: bool = Field(True, description="Keep the old secret for a day. Not if it has leaked.")


class EndpointOut(Output):
    id: int
    url: str
    events: list[EventType]
    active: bool
    old_secret_until: datetime | None


class Secret(Output):
    secret: str = Field(description="It is shown only now.")


class CreatedEndpoint(EndpointOut, Secret):
    pass


class AttemptOut(Output):
    at: datetime
    status: int | None
    error: str


class MessageOut(Output):
    id: int
    webhook_id: str
    endpoint_id: int
    event: EventType
    state: MessageState
    created_at: datetime
    next_attempt_at: datetime | None
    attempts: list[AttemptOut]
    body: Json[dict[str, Any]]
