"""Secrets and signatures. After a rotation both secrets work for a day."""

import secrets
from base64 import b64encode
from contextlib import suppress
from datetime import timedelta

from standardwebhooks import Webhook, WebhookVerificationError

from nbaudit_api.core.site import Site
from nbaudit_api.core.tables import now
from nbaudit_api.outbound.vault import decrypt, encrypt
from nbaudit_api.webhooks.models import HasSecret

OVERLAP = timedelta(days=1)


def new_secret(site: Site, owner: HasSecret, overlap: bool = True) -> str:
    secret = f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"
    owner.encrypted_old_secret = owner.encrypted_secret if overlap else None
    owner.old_secret_until = now() + OVERLAP if owner.encrypted_old_secret else None
    owner.encrypted_secret = encrypt(site, secret)
    return secret


def signed_headers(site: Site, owner: HasSecret, webhook_id: str, body: bytes) -> dict[str, str]:
    at = now()
    signatures = (signer.sign(webhook_id, at, body) for signer in _signers(site, owner))
    return {
        "webhook-id": webhook_id,
        "webhook-timestamp": str(int(at.timestamp())),
        "webhook-signature": " ".join(signatures),
    }


def is_signed(site: Site, owner: HasSecret, headers: dict[str, str], body: bytes) -> bool:
    for signer in _signers(site, owner):
        with suppress(WebhookVerificationError):
            signer.verify(body, headers, json_parse=False)
            return True
    return False


def _signers(site: Site, owner: HasSecret) -> list[Webhook]:
    stored = [owner.encrypted_secret]
    if owner.encrypted_old_secret and owner.old_secret_until and owner.old_secret_until > now():
        stored.append(owner.encrypted_old_secret)
    return [Webhook(decrypt(site, each)) for each in stored]
