"""The one way out. Every call is guarded and timed, and fails only with a RemoteError."""

import os
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3.exceptions import ConnectTimeoutError

from nbaudit_api.core.settings import Settings
from nbaudit_api.outbound.destinations import checked_address
from nbaudit_api.outbound.errors import RemoteError, error_for

CONNECT_SECONDS, READ_SECONDS = 5, 20
USER_AGENT = f"nbaudit/{version('nbaudit')}"


class GuardedSession(requests.Session):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        # A proxy would look the name up for itself, and .netrc would lend its passwords.
        self.trust_env = False
        self.verify = os.environ.get("REQUESTS_CA_BUNDLE") or True
        self.headers["User-Agent"] = USER_AGENT
        for scheme in ("http://", "https://"):
            self.mount(scheme, _GuardedAdapter(settings))

    def request(self, method: Any, url: Any, *args: Any, **kwargs: Any) -> requests.Response:
        kwargs["timeout"] = (CONNECT_SECONDS, READ_SECONDS)
        # A redirected POST would turn into a GET, and seem to have succeeded.
        kwargs["allow_redirects"] = method.upper() == "GET"
        try:
            response = super().request(method, url, *args, **kwargs)
            if response.status_code >= 300:
                with response:
                    raise error_for(response)
        except requests.RequestException as error:
            raise no_answer(url, error) from None
        return response


def no_answer(url: str, error: requests.RequestException) -> RemoteError:
    """The library's own text is left out, since it can quote a header or a signed address."""
    host = urlsplit(url).hostname
    cause = getattr(error.args[0], "reason", None) if error.args else None
    if isinstance(cause, ConnectTimeoutError):
        return RemoteError(f"{host} could not be reached.", temporary=True)
    if isinstance(error, requests.exceptions.SSLError):
        return RemoteError(f"TLS with {host} failed.", temporary=True, in_doubt=True)
    return RemoteError(f"No answer came from {host}.", temporary=True, in_doubt=True)


class _GuardedAdapter(HTTPAdapter):
    """Connects to the address that was checked, and verifies the certificate against the name."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings

    def build_connection_pool_key_attributes(
        self, request: requests.PreparedRequest, verify: Any, cert: Any = None
    ) -> tuple[Any, Any]:
        place, options = super().build_connection_pool_key_attributes(request, verify, cert)
        address = checked_address(self.settings, str(request.url))
        return place | {"host": address}, options | {"server_hostname": place["host"]}

    def add_headers(self, request: requests.PreparedRequest, **kwargs: Any) -> None:
        request.headers["Host"] = urlsplit(str(request.url)).netloc.rpartition("@")[2]
