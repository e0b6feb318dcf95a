"""What went wrong with a call, in words that are safe to store and show."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta

from requests import Response
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

MAX_REASON = 300
MAX_RETRY_AFTER_SECONDS = 24 * 3600


@dataclass(eq=False)
class RemoteError(Exception):
    reason: str
    status: int | None = None
    # The same call may well succeed later.
    temporary: bool = False
    # The call may have taken effect, or may yet.
    in_doubt: bool = False
    throttled: bool = False
    retry_after: timedelta = timedelta(0)

    def __str__(self) -> str:
        return self.reason


def error_for(response: Response) -> RemoteError:
    status, words = response.status_code, _words(response)
    # Older versions of Canvas throttle with a 403.
    throttled = status == 429 or (status == 403 and "rate limit exceeded" in words.lower())
    return RemoteError(
        f"HTTP {status}: {words}",
        status,
        temporary=throttled or status == 408 or status >= 500,
        in_doubt=status >= 500 and status != 503,
        throttled=throttled,
        retry_after=_retry_after(response),
    )


@contextmanager
def reading_reply() -> Iterator[None]:
    """For a reply of the wrong shape, such as a sign-in page where JSON was due."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError):
        raise RemoteError("The reply was not what an LMS sends.", in_doubt=True) from None


def _words(response: Response) -> str:
    """Moodle gives its reason in the status line, and Canvas in the body."""
    is_page = "html" in response.headers.get("Content-Type", "")
    body = b"" if is_page else next(response.iter_content(4096), b"")
    words = " ".join(body.decode(errors="replace").split()) or response.reason or ""
    if token := str(response.request.headers.get("Authorization", "")).removeprefix("Bearer "):
        words = words.replace(token, "[token]")
    return words[:MAX_REASON]


def _retry_after(response: Response) -> timedelta:
    with suppress(InvalidHeader, KeyError, ValueError, OverflowError):
        seconds = Retry().parse_retry_after(response.headers["Retry-After"])
        return timedelta(seconds=min(seconds, MAX_RETRY_AFTER_SECONDS))
    return timedelta(0)
