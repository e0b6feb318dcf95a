"""What pylti1p3 needs from a web framework, which it does not supply for FastAPI."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pylti1p3.deployment import Deployment
from pylti1p3.message_launch import MessageLaunch
from pylti1p3.oidc_login import OIDCLogin
from pylti1p3.service_connector import ServiceConnector
from pylti1p3.tool_config import ToolConfAbstract


@dataclass
class Parameters:
    values: Mapping[str, str]

    def get_param(self, key: str) -> str:
        return self.values.get(key, "")


@dataclass
class Handshake:
    """The library's cookie jar and session in one. It holds one login, and stores nothing."""

    state: str = ""
    nonce: str = ""

    def set_cookie(self, name: str, value: str, exp: int) -> None:
        self.state = value

    def get_cookie(self, name: str) -> str:
        return self.state

    def save_nonce(self, nonce: str) -> None:
        self.nonce = nonce

    def check_nonce(self, nonce: str) -> bool:
        return nonce == self.nonce

    def check_state_is_valid(self, state: str, id_token_hash: str) -> bool:
        """No, so that the library insists on the cookie."""
        return False


class OnePlatform(ToolConfAbstract):  # type: ignore[misc]
    """A launch must come from the platform with which its login began."""

    def __init__(self, registration: Any, deployment_ids: list[str]) -> None:
        self.registration, self.deployment_ids = registration, deployment_ids

    def find_registration(self, iss: str, *args: Any, **kwargs: Any) -> Any:
        return self.registration if iss == self.registration.get_issuer() else None

    def find_deployment(self, iss: str, deployment_id: str) -> Any:
        return Deployment() if deployment_id in self.deployment_ids else None


class Login(OIDCLogin):  # type: ignore[misc]
    def get_redirect(self, url: str) -> str:
        return url


class LaunchCheck(MessageLaunch):  # type: ignore[misc]
    def _get_request_param(self, key: str) -> str:
        return str(self._request.get_param(key))

    def save_launch_data(self) -> "LaunchCheck":
        """The library would keep the launch, and let it in again without the cookie."""
        return self


class Connector(ServiceConnector):  # type: ignore[misc]
    """Keeps its token to itself. The library's cache key is the same for all Canvas schools."""

    _token: str | None = None

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        return self._token

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self._token = access_token
