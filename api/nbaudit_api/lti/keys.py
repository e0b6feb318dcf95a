"""This installation's signing key, and a platform as pylti1p3 wants it described."""

from functools import lru_cache
from typing import Any

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from pylti1p3.registration import Registration

from nbaudit_api.core.database import Database
from nbaudit_api.lti.models import Platform, ToolKey
from nbaudit_api.outbound.vault import decrypt, encrypt

PEM = serialization.Encoding.PEM


def public_keys(db: Database) -> dict[str, Any]:
    return {"keys": [Registration.get_jwk(_key_pair(_private_pem(db))[1])]}


def registration_of(platform: Platform) -> Any:
    return (
        Registration()
        .set_issuer(platform.issuer)
        .set_client_id(platform.client_id)
        .set_auth_login_url(platform.login_url)
        .set_auth_token_url(platform.token_url)
    )


def signing_registration(db: Database, platform: Platform) -> Any:
    private, public = _key_pair(_private_pem(db))
    return registration_of(platform).set_tool_private_key(private).set_tool_public_key(public)


def _private_pem(db: Database) -> str:
    """Made when it is first needed."""
    if db.get(ToolKey, 1) is None:
        key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
        pem = key.private_bytes(
            PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        db.insert_if_absent(ToolKey, id=1, encrypted_pem=encrypt(db.site, pem.decode()))
    return decrypt(db.site, db.get_one(ToolKey, 1).encrypted_pem)


@lru_cache(maxsize=1)
def _key_pair(pem: str) -> tuple[object, str]:
    """Loading a key costs fifty times as much as signing with it."""
    key = serialization.load_pem_private_key(pem.encode(), password=None)
    public = key.public_key().public_bytes(PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    return key, public.decode()
