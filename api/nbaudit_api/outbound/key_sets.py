"""The public keys with which an LMS signs its messages."""

import math
import time
from typing import Any

from nbaudit_api.core.problems import Problem
from nbaudit_api.core.settings import Settings
from nbaudit_api.outbound.errors import RemoteError, reading_reply
from nbaudit_api.outbound.session import GuardedSession

Key = dict[str, Any]

KEEP_SECONDS = 3600
# An unknown key may be a new one. It may also be a stranger's, sent to make us call again.
PAUSE_SECONDS = 10

_fetched: dict[str, tuple[float, dict[str, Key]]] = {}


def find_key(settings: Settings, url: str, key_id: str) -> Key | None:
    fetched_at, keys = _fetched.get(url, (-math.inf, {}))
    if time.monotonic() - fetched_at > (KEEP_SECONDS if key_id in keys else PAUSE_SECONDS):
        keys = _fetch(settings, url)
        _fetched[url] = time.monotonic(), keys
    return keys.get(key_id)


def _fetch(settings: Settings, url: str) -> dict[str, Key]:
    try:
        with GuardedSession(settings) as session, reading_reply():
            return {key.get("kid"): key for key in session.get(url).json()["keys"]}
    except RemoteError as error:
        raise Problem(503, f"The LMS's public keys could not be fetched. {error}") from None
