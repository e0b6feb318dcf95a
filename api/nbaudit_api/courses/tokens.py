"""Bearer tokens. They are long and random, so a fast hash is enough to store them."""

import hashlib
import secrets

from sqlalchemy import bindparam, delete, select

from nbaudit_api.core.database import Database
from nbaudit_api.courses.models import Token, User

OWNER = select(User).join(Token).where(Token.secret_hash == bindparam("hash"))


def hash_secret(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_token(db: Database, user: User) -> str:
    secret = f"nba_{secrets.token_urlsafe(32)}"
    db.add(Token(user_id=user.id, secret_hash=hash_secret(secret)))
    return secret


def user_of_token(db: Database, secret: str) -> User | None:
    return db.scalar(OWNER, {"hash": hash_secret(secret)})


def revoke_tokens(db: Database, user: User) -> None:
    db.execute(delete(Token).filter_by(user_id=user.id))
