"""Credentials are stored encrypted, under a key that the database never holds."""

from base64 import urlsafe_b64encode
from datetime import timedelta

from cryptography.fernet import Fernet, InvalidToken

from nbaudit_api.core.site import Site
from nbaudit_api.outbound.errors import RemoteError

CREDENTIALS = "credentials"


def encrypt(site: Site, text: str, purpose: str = CREDENTIALS) -> str:
    return _cipher(site, purpose).encrypt(text.encode()).decode()


def decrypt(site: Site, stored: str) -> str:
    try:
        return _cipher(site, CREDENTIALS).decrypt(stored).decode()
    except InvalidToken:
        raise RemoteError("The stored credential was made under another secret key.") from None


def redeem(site: Site, ticket: str, purpose: str, lifetime: timedelta) -> str | None:
    """What `encrypt` handed to a browser or a person, unless it was altered or is too old."""
    try:
        seconds = int(lifetime.total_seconds())
        return _cipher(site, purpose).decrypt(ticket.encode(errors="replace"), seconds).decode()
    except InvalidToken:
        return None


def _cipher(site: Site, purpose: str) -> Fernet:
    return Fernet(urlsafe_b64encode(site.secret(purpose)))
