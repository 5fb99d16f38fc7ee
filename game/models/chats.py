from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from core.text import listed
from game.models.leagues import League, Membership
from game.models.word_lists import WordList


class Chat(models.Model):
    """The incoming webhook that a league posts to."""

    class Service(models.TextChoices):
        SLACK = "slack", "Slack"
        DISCORD = "discord", "Discord"
        TEAMS = "teams", "Teams"
        GOOGLE_CHAT = "google-chat", "Google Chat"
        MATTERMOST = "mattermost", "Mattermost"

    class Problem(models.TextChoices):
        GONE = "gone", _("The webhook or its channel no longer exists.")
        REFUSED = (
            "refused",
            _("The service refused the message. The webhook may have been revoked."),
        )
        REDIRECTED = "redirected", _("The address leads elsewhere, and redirects are not followed.")
        NOT_ALLOWED = "not-allowed", _("This site no longer allows that host.")
        UNTRUSTED = "untrusted", _("The service’s certificate could not be checked.")
        UNREACHABLE = "unreachable", _("The service could not be reached, or did not answer.")
        FAILING = "failing", _("The service reported a fault of its own.")
        THROTTLED = "throttled", _("The service asked for fewer messages.")

    CHOICES = ("posts_results", "posts_recap", "posts_winner", "hour", "time_zone", "language")

    league = models.OneToOneField(League, models.CASCADE, related_name="chat")
    service = models.CharField(max_length=12, choices=Service)
    address = models.TextField()  # A secret: whoever has it can post. Show `shown_address`.
    league_url = models.TextField()  # For links in messages, which are made outside any request.

    # Translators: This and the next two are listed in "This league posts ... to Slack."
    posts_results = models.BooleanField(_("each result"), default=True)
    posts_recap = models.BooleanField(_("a morning recap"), default=True)
    posts_winner = models.BooleanField(_("each season’s winner"), default=True)
    hour = models.PositiveSmallIntegerField(default=9)
    time_zone = models.CharField(max_length=64)
    language = models.CharField(max_length=10, default="en", db_default="en")
    # The latest that have been posted or passed over, so that neither is posted twice.
    recap_day = models.IntegerField(default=0)
    winner_month = models.DateField(null=True, blank=True)

    is_on = models.BooleanField(default=True)
    is_testing = models.BooleanField(default=False)  # A test message is waiting.
    problem = models.CharField(max_length=12, choices=Problem, blank=True)  # Of the last attempt.
    failures = models.PositiveSmallIntegerField(default=0)  # In a row.
    last_sent_at = models.DateTimeField(null=True, blank=True)
    next_send_at = models.DateTimeField(default=timezone.now)
    # The lease of the worker that is sending, so that messages go one at a time.
    busy_until = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.get_service_display()} chat of league {self.league_id}"

    @property
    def shown_address(self) -> str:
        return f"{urlsplit(self.address).hostname}/…"

    @property
    def address_mark(self) -> str:
        """Lets a form tell that the address has changed since it was opened."""
        return salted_hmac("game.chats", self.address, algorithm="sha256").hexdigest()[:16]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def posted(self) -> str:
        """Names each kind of message that is chosen."""
        chosen = (name for name in self.CHOICES if name.startswith("posts") and getattr(self, name))
        return listed([self._meta.get_field(name).verbose_name for name in chosen])  # type: ignore[union-attr]


class WaitingResult(models.Model):
    """A member's daily game that has yet to be posted. Those that wait together go together."""

    chat = models.ForeignKey(Chat, models.CASCADE, related_name="waiting_results")
    membership = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="+", db_index=False)
    day = models.IntegerField()

    def __str__(self) -> str:
        return f"Day {self.day} of membership {self.membership_id}"
