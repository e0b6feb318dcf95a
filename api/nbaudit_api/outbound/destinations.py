"""Course staff choose where we call, so they must not reach the operator's own network."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, HttpUrl

from nbaudit_api.core.problems import Problem
from nbaudit_api.core.settings import Settings
from nbaudit_api.outbound.errors import RemoteError

Address = IPv4Address | IPv6Address
NAT64 = ip_network("64:ff9b::/96")


def _without_password(url: HttpUrl) -> HttpUrl:
    if url.username or url.password:
        raise ValueError("Leave the user name and password out of the address")
    return url


Destination = Annotated[HttpUrl, AfterValidator(_without_password)]


def resolve(host: str) -> list[str]:
    return [str(each[4][0]) for each in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def checked_address(settings: Settings, url: str) -> str:
    """The address to connect to. Looking the name up again could give another."""
    parts = urlsplit(url)
    host = parts.hostname or ""
    try:
        addresses = [*map(ip_address, resolve(host))]
    except (OSError, UnicodeError):
        raise RemoteError(f"The name {host} could not be looked up.", temporary=True) from None
    for address in addresses:
        if any(address in network for network in settings.allowed_networks):
            continue
        if not is_public(address):
            raise RemoteError(
                f"{host} is not a public address. The operator can allow its network with "
                "NBAUDIT_ALLOWED_NETWORKS."
            )
        if parts.scheme != "https":
            raise RemoteError(f"{host} must be reached over https.")
    return str(addresses[0])


def require_usable(settings: Settings, url: str) -> None:
    """For an address that someone has just typed, where a name that is unknown is a mistake."""
    try:
        checked_address(settings, url)
    except RemoteError as error:
        raise Problem(422, f"url: {error}") from None


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address):
        if address in NAT64:
            return is_public(IPv4Address(address.packed[-4:]))
        if inner := address.ipv4_mapped or address.sixtofour:
            return is_public(inner)
        if address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)
