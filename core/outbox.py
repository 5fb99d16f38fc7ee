"""Background work. A job is a row, added in the transaction that causes it.

A worker takes a job with a conditional UPDATE, so only one of them gets it, and renews that lease
while it works. If the worker dies, the lease runs out and another takes the job. So a job that
was cut off runs again, and its function has to allow for that.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any

from django.db import DatabaseError, connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from core.models import Job
from core.site_settings import site_settings

LEASE = timedelta(seconds=30)
# The waits between attempts. After the last one the job has failed, and an admin is shown it.
RETRY_DELAYS = [timedelta(seconds=seconds) for seconds in (5, 15, 60, 300, 900, 3_600, 7_200)]
KEPT_FOR = timedelta(days=14)
_LONGEST_ERROR = 500

logger = logging.getLogger(__name__)
work_added = (
    threading.Event()
)  # Wakes this process's loop. Other processes find it on their next look.


class GiveUp(Exception):
    """Raised by a job that would fail again however often it was tried."""


class TryLater(Exception):
    """Raised by a job that has to wait. That is no failure, so it uses up no attempt."""

    def __init__(self, run_at: datetime) -> None:
        self.run_at = run_at


@dataclass(frozen=True)
class JobKind:
    name: str  # Stored in the rows, so it has to stay the same between releases.
    label: object  # For the admin.
    run: Callable[..., object]
    daily_at: time | None
    can_wait: bool  # It is taken only when no other kind is due, so mail passes a backlog.

    def add(
        self, *, key: str | None = None, run_at: datetime | None = None, **arguments: Any
    ) -> None:
        job = Job(kind=self.name, key=key, run_at=run_at or timezone.now(), arguments=arguments)
        with transaction.atomic(savepoint=False):
            Job.objects.bulk_create([job], ignore_conflicts=True)
            transaction.on_commit(work_added.set)


KINDS: dict[str, JobKind] = {}


def job(
    name: str, label: object, daily_at: time | None = None, *, can_wait: bool = False
) -> Callable[[Callable[..., object]], JobKind]:
    """Make a function a kind of job. Its arguments are JSON. `daily_at` is in the site's zone."""

    def register(run: Callable[..., object]) -> JobKind:
        KINDS[name] = JobKind(name, label, run, daily_at, can_wait)
        return KINDS[name]

    return register


def plan_daily_jobs() -> None:
    """Add each daily job's next run. If the site is down then, it runs at the next start."""
    now = timezone.now().astimezone(site_settings().time_zone)
    planned = set(
        Job.objects.waiting().filter(attempts=0).exclude(key=None).values_list("kind", flat=True)
    )
    for kind in KINDS.values():
        if kind.daily_at is not None and kind.name not in planned:
            day = now.date() + timedelta(days=now.time() >= kind.daily_at)
            kind.add(
                key=f"{kind.name}:{day}", run_at=datetime.combine(day, kind.daily_at, now.tzinfo)
            )


def run_next() -> bool:
    """Run the job that has waited longest, if any is due. Return whether there may be more."""
    # During an upgrade, a newer server may add kinds that this one does not know.
    due = Job.objects.due().filter(kind__in=KINDS).order_by("run_at", "pk")
    job = due.first()
    if job is None:
        return False
    if job.kind in (can_wait := kinds_that_can_wait()):
        job = due.exclude(kind__in=can_wait).first() or job
    untaken = Job.objects.due().filter(pk=job.pk, attempts=job.attempts)
    if _update(untaken, attempts=F("attempts") + 1, run_at=timezone.now() + LEASE):
        job.attempts += 1
        _attempt(job)
    return True


def kinds_that_can_wait() -> list[str]:
    return [kind.name for kind in KINDS.values() if kind.can_wait]


def label_of(job: Job) -> object:
    return KINDS[job.kind].label if job.kind in KINDS else job.kind


def retry(jobs: QuerySet[Job]) -> int:
    """Give failed jobs a fresh set of attempts."""
    failed = jobs.filter(state=Job.State.FAILED)
    return _update(failed, state=Job.State.WAITING, attempts=0, error="", run_at=timezone.now())


def forget_old_jobs() -> None:
    ended = Job.objects.exclude(state=Job.State.WAITING)
    ended.filter(run_at__lt=timezone.now() - KEPT_FOR).delete()


def _attempt(job: Job) -> None:
    # If the lease was lost and another worker has the job, this matches no row.
    own = Job.objects.waiting().filter(pk=job.pk, attempts=job.attempts)
    try:
        if job.attempts > len(RETRY_DELAYS) + 1:
            raise GiveUp("The server stopped each time that it ran.")
        with _renewing_lease(own):
            KINDS[job.kind].run(**job.arguments)
    except TryLater as wait:
        _update(own, run_at=wait.run_at, attempts=F("attempts") - 1)
    except Exception as error:
        logger.warning("Attempt %d of %s failed", job.attempts, job, exc_info=True)
        if not connection.in_atomic_block:
            connection.close_if_unusable_or_obsolete()
        reason = str(error) if isinstance(error, GiveUp) else f"{type(error).__name__}: {error}"
        failure = {"error": reason.replace("\0", "")[:_LONGEST_ERROR]}
        if isinstance(error, GiveUp) or job.attempts > len(RETRY_DELAYS):
            _update(own, state=Job.State.FAILED, run_at=timezone.now(), **failure)
        else:
            _update(own, run_at=timezone.now() + RETRY_DELAYS[job.attempts - 1], **failure)
    else:
        _update(own, state=Job.State.DONE, run_at=timezone.now(), arguments={}, error="")


@contextmanager
def _renewing_lease(own: QuerySet[Job]) -> Iterator[None]:
    has_ended = threading.Event()

    def renew() -> None:
        while not has_ended.wait(LEASE.total_seconds() / 3):
            try:
                _update(own, run_at=timezone.now() + LEASE)
            except DatabaseError:
                logger.warning("Could not renew a job's lease", exc_info=True)
            finally:
                connection.close()

    renewer = threading.Thread(target=renew, name="outbox-lease", daemon=True)
    renewer.start()
    try:
        yield
    finally:
        has_ended.set()
        renewer.join()


@transaction.atomic  # So that on SQLite it queues for the write lock with everyone else.
def _update(jobs: QuerySet[Job], **changes: Any) -> int:
    return jobs.update(**changes)
