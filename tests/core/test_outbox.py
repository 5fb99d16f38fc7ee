import threading
from datetime import UTC, datetime, time, timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from core import outbox
from core.models import Job
from core.site_settings import save_site_settings
from scripts.servers import wait_until
from tests.support import run_jobs
from tests.threads import together

pytestmark = pytest.mark.usefixtures("db", "clock")


class Killed(BaseException):
    """Ends a worker's attempt without a word, as kill -9 does."""


@pytest.fixture(autouse=True)
def _no_real_kinds(monkeypatch):
    monkeypatch.setattr(outbox, "KINDS", {})


@pytest.fixture
def runs():
    return []


@pytest.fixture
def note(runs):
    return outbox.job("note", "A note")(lambda text="": runs.append(text))


def failing(error, runs):
    def run():
        runs.append(error)
        raise error

    return outbox.job("failing", "Fails")(run)


def test_jobs_run_once_in_order_and_only_if_their_cause_was_stored(note, runs):
    note.add(text="first")
    with transaction.atomic():
        note.add(text="undone")
        transaction.set_rollback(True)
    note.add(text="second", key="once")
    note.add(text="copy", key="once")
    run_jobs()
    note.add(text="late copy", key="once")
    run_jobs()
    assert runs == ["first", "second"]
    assert list(Job.objects.values_list("state", "arguments")) == [("done", {})] * 2


def test_a_job_may_wait_more_often_than_it_may_fail(runs, clock):
    @outbox.job("patient", "Waits")
    def patient():
        runs.append(1)
        if len(runs) < 20:
            raise outbox.TryLater(timezone.now() + timedelta(minutes=1))

    patient.add()
    for tried in range(1, 21):
        run_jobs()
        assert len(runs) == tried
        clock.shift(timedelta(minutes=1))
    assert Job.objects.get().state == "done"


def test_a_failure_is_retried_with_longer_waits_and_then_kept_for_an_admin(runs, clock):
    failing(OSError("no route"), runs).add()
    for tried, delay in enumerate(outbox.RETRY_DELAYS, start=1):
        run_jobs()
        clock.shift(delay - timedelta(seconds=2))
        run_jobs()
        assert len(runs) == tried
        clock.shift(timedelta(seconds=2))
    run_jobs()
    clock.shift(timedelta(days=1))
    run_jobs()
    assert len(runs) == len(outbox.RETRY_DELAYS) + 1
    assert Job.objects.values_list("state", "error").get() == ("failed", "OSError: no route")


def test_a_job_that_gives_up_holds_up_no_other_and_can_be_tried_again(note, runs):
    failing(outbox.GiveUp("No such address."), runs).add()
    note.add()
    run_jobs()
    assert [job.state for job in Job.objects.order_by("pk")] == ["failed", "done"]
    assert outbox.retry(Job.objects.all()) == 1
    run_jobs()
    assert len(runs) == 3


def test_a_stored_error_is_short_and_has_no_null(runs):
    failing(outbox.GiveUp("\0" + "x" * 1_000), runs).add()
    run_jobs()
    assert Job.objects.get().error == "x" * 500


def test_a_killed_workers_job_runs_again_after_its_lease_but_not_for_ever(runs, clock):
    failing(Killed(), runs).add()
    for tried in range(1, len(outbox.RETRY_DELAYS) + 2):
        with pytest.raises(Killed):
            run_jobs()
        run_jobs()
        assert len(runs) == tried
        clock.shift(outbox.LEASE)
    run_jobs()
    assert Job.objects.get().state == "failed"


def test_a_worker_that_has_lost_its_lease_leaves_the_row_to_the_new_one():
    outbox.job("slow", "Slow")(lambda: Job.objects.update(attempts=2)).add()
    run_jobs()
    assert Job.objects.get().state == "waiting"


def test_a_kind_from_a_newer_server_is_left_for_it():
    Job.objects.create(kind="unknown")
    run_jobs()
    assert Job.objects.values_list("state", "attempts").get() == ("waiting", 0)


def test_a_daily_job_runs_once_a_day_in_the_sites_zone_and_catches_up_once(runs, clock):
    save_site_settings({"time_zone": "Asia/Tokyo"})  # Where it is 23:00 on 30 July.
    outbox.job("nightly", "Nightly", daily_at=time(3))(lambda: runs.append("ran"))
    for hours, total in [(0, 0), (3, 0), (1, 1), (23, 1), (1, 2), (24 * 5, 3), (0, 3)]:
        clock.shift(timedelta(hours=hours))
        outbox.plan_daily_jobs()
        run_jobs()
        outbox.plan_daily_jobs()
        assert len(runs) == total
    first = Job.objects.earliest("pk")
    assert (first.key, first.run_at.replace(microsecond=0, second=0)) == (
        "nightly:2026-07-31",
        datetime(2026, 7, 30, 18, tzinfo=UTC),
    )


def test_ended_jobs_are_forgotten_and_waiting_ones_are_not(note, clock):
    note.add()
    run_jobs()
    note.add()
    clock.shift(outbox.KEPT_FOR + timedelta(hours=1))
    outbox.forget_old_jobs()
    assert Job.objects.get().state == "waiting"


@pytest.mark.django_db(transaction=True)
def test_racing_workers_run_each_job_once(note, runs):
    for number in range(60):
        note.add(text=number)
    together(lambda _worker: run_jobs(), range(6))
    assert sorted(runs) == list(range(60))


@pytest.mark.django_db(transaction=True)
def test_a_long_job_keeps_its_lease(monkeypatch):
    monkeypatch.setattr(outbox, "LEASE", timedelta(seconds=0.3))
    renewed = threading.Event()

    def outlast_the_first_lease():
        first = Job.objects.get().run_at
        wait_until(lambda: Job.objects.get().run_at > first + outbox.LEASE, "renewals", 30)
        renewed.set()

    outbox.job("long", "Long")(outlast_the_first_lease).add()
    run_jobs()
    assert (renewed.is_set(), Job.objects.get().state) == (True, "done")


def test_a_job_that_can_wait_gives_way_to_later_ones(note, runs):
    outbox.job("idle", "Idle", can_wait=True)(lambda: runs.append("idle")).add()
    note.add(text="mail")
    run_jobs()
    assert runs == ["mail", "idle"]
