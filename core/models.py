from typing import Self

from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """A form that was posted a moment ago, and where it led. See `core.double_submits`."""

    # These three are keyed digests. Each includes the page's random CSRF token, so none can be used
    # to guess a password that the form held.
    content = models.CharField(max_length=64, unique=True)
    page = models.CharField(max_length=64, db_index=True)
    browser = models.CharField(max_length=64)
    received_at = models.DateTimeField(default=timezone.now, db_index=True)
    location = models.TextField(blank=True)  # Empty until the view has answered.
    cookies = models.JSONField(default=list)  # The reply's Set-Cookie values.

    def __str__(self) -> str:
        return f"Submission {self.pk}"


class HourlyCount(models.Model):
    """How often someone did a limited thing in one clock hour, shared by all workers."""

    key = models.CharField(max_length=64)
    hour = models.IntegerField()
    count = models.IntegerField(default=0)

    class Meta:
        db_table = "accounts_hourlycount"  # Existing databases and backups have this name.
        constraints = [models.UniqueConstraint(fields=["hour", "key"], name="one_count_an_hour")]

    def __str__(self) -> str:
        return f"{self.key}: {self.count}"


class SavedSettings(models.Model):
    """The one row of what an admin chose in the browser. Read it through `core.site_settings`."""

    # Null means that nothing was chosen, so the default applies.
    site_name = models.CharField(max_length=60, null=True)  # noqa: DJ001
    contact = models.CharField(max_length=200, null=True)  # noqa: DJ001
    time_zone = models.CharField(max_length=64, null=True)  # noqa: DJ001
    members_only = models.BooleanField(null=True)
    signups_open = models.BooleanField(null=True)
    sso_signups = models.BooleanField(null=True)
    password_login = models.BooleanField(null=True)
    # The league that the provider's new members enter. Deleting the league clears this.
    sso_league_id = models.BigIntegerField(null=True)
    starts_in_own_language = models.BooleanField(default=True, db_default=True)
    logo = models.BinaryField(default=b"")
    logo_digest = models.CharField(max_length=16, blank=True)  # Empty when there is no logo.
    # The key of the set-up link is derived from this, so each link works once.
    times_set_up = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_row_of_settings")]

    def __str__(self) -> str:
        return "Site settings"


class JobQuerySet(models.QuerySet["Job"]):
    def waiting(self) -> Self:
        return self.filter(state=Job.State.WAITING)

    def due(self) -> Self:
        return self.waiting().filter(run_at__lte=timezone.now())


class Job(models.Model):
    """A piece of background work: a row of the outbox. See `core.outbox`."""

    class State(models.TextChoices):
        WAITING = "waiting"  # Also while it runs, so that it is still there if its worker dies.
        DONE = "done"
        FAILED = "failed"

    kind = models.CharField(max_length=40)
    arguments = models.JSONField(default=dict)
    # Such as "backup:2026-07-30". Adding a job with a key that is here already does nothing.
    key = models.CharField(max_length=100, unique=True, null=True, blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    # When a worker may take it. Taking it moves this on, which is the worker's lease.
    run_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)  # Of the last attempt that failed.
    created_at = models.DateTimeField(default=timezone.now)

    objects = JobQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["state", "run_at"], name="due_jobs")]

    def __str__(self) -> str:
        return f"{self.kind} job {self.pk}"
