"""The API's access tokens."""

from datetime import timedelta

import jwt
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.backends import LoginBackend
from accounts.models import User

LIFETIME = timedelta(days=1)
_ALGORITHM = "HS256"


def issue_token(user: User) -> str:
    now = timezone.now()
    claims = {
        "sub": user.username,
        "uid": user.pk,
        "stamp": _password_stamp(user),
        "iat": now,
        "exp": now + LIFETIME,
    }
    return jwt.encode(claims, _signing_key(), algorithm=_ALGORITHM)


def user_for_token(token: str) -> User | None:
    """Return the token's user, unless it has expired or the account or its password changed."""
    try:
        claims = jwt.decode(
            token,
            _signing_key(),
            algorithms=[_ALGORITHM],
            # Another server's clock may run a little ahead, so `iat` is not checked.
            options={"require": ["exp", "uid", "stamp"], "verify_iat": False},
        )
    except jwt.InvalidTokenError:
        return None
    user = LoginBackend().get_user(claims["uid"])
    if user and constant_time_compare(claims["stamp"], _password_stamp(user)):
        return user
    return None


def _signing_key() -> bytes:
    return salted_hmac("accounts.tokens.key", "", algorithm="sha256").digest()


def _password_stamp(user: User) -> str:
    return salted_hmac("accounts.tokens.stamp", user.password, algorithm="sha256").hexdigest()[:24]
