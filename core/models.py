from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """A form that was posted a moment ago, and where it led. See `core.double_submits`."""

    # Keyed digests. Each covers the page's random token, so none can be used to guess a password.
    content = models.CharField(max_length=64, unique=True)
    page = models.CharField(max_length=64, db_index=True)
    browser = models.CharField(max_length=64)
    received_at = models.DateTimeField(default=timezone.now, db_index=True)
    location = models.TextField(blank=True)  # Empty until the view has answered.
    cookies = models.JSONField(default=list)  # The reply's Set-Cookie values.

    def __str__(self) -> str:
        return f"Submission {self.pk}"
