"""Django's database sessions, read with `raw()` because every member's request begins here."""

from contextlib import suppress
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.core import signing
from django.utils import timezone

from accounts.models import User
from core import raw

_BATCH = 500


# Stored sessions are signed with this class's name, so renaming it would log everyone out.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        query = "SELECT s.* FROM django_session s WHERE s.session_key = %s"
        stored = raw.first(self.model.objects.raw(query, [self.session_key]))
        if stored and stored.expire_date > timezone.now():
            return self.decode(stored.session_data)
        return super().load()  # Django also forgets the key of a session that has ended.


def forget_ended_sessions() -> None:
    """Delete those that have expired, and those of deleted accounts."""
    SessionStore.clear_expired()
    after = ""
    while batch := list(Session.objects.filter(pk__gt=after).order_by("pk")[:_BATCH]):
        owners = {each.pk: user_id for each in batch if (user_id := _user_id_in(each))}
        known = set(User.objects.filter(pk__in=owners.values()).values_list("pk", flat=True))
        Session.objects.filter(pk__in=[key for key in owners if owners[key] not in known]).delete()
        after = batch[-1].pk


def _user_id_in(session: Session) -> int | None:
    # One that another secret signed is left to expire. `decode` would log a warning for each.
    with suppress(signing.BadSignature, KeyError):
        return int(signing.loads(session.session_data, salt=SessionStore().key_salt)[SESSION_KEY])
    return None
