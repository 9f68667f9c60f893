from datetime import timedelta

import pytest
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from puzzlesite.jobs import services
from puzzlesite.jobs.models import Job, Worker
from tests.roll import ROLL


@pytest.fixture
def busy(alice, run_jobs):
    """One job that succeeded, one that crashed, and one that has waited ten minutes."""
    services.start(alice, ROLL, {"rounds": [1]})
    crashed = services.start(alice, ROLL, {"rounds": [1], "trouble": "crash"})
    run_jobs()
    waiting = services.start(alice, ROLL, {"rounds": [2]})
    Job.objects.filter(pk=waiting.pk).update(created_at=timezone.now() - timedelta(minutes=10))
    return crashed, waiting


def test_the_monitor_shows_tracebacks_and_says_when_no_worker_is_alive(client, staff, busy):
    client.force_login(staff)
    Worker.objects.create(name="far:1:2", seen_at=timezone.now() - timedelta(minutes=5))
    page = client.get("/monitor/").text
    for shown in ("No worker is alive", "far:1:2", "ZeroDivisionError: a secret detail", "10 min"):
        assert shown in page
    Worker.objects.update(seen_at=timezone.now())
    assert "No worker is alive" not in client.get("/monitor/").text


@pytest.mark.parametrize("prefix", ["", "/api/v1"])
def test_staff_retry_and_cancel_anyones_job(client, staff, busy, prefix):
    crashed, waiting = busy
    client.force_login(staff)
    client.post(f"{prefix}/monitor/jobs/{crashed.pk}/retry/")
    client.post(f"{prefix}/monitor/jobs/{waiting.pk}/cancel/")
    assert [Job.objects.get(pk=job.pk).state for job in busy] == ["queued", "cancelled"]


def test_metrics_give_the_monitors_figures(api, staff, busy):
    text = api(staff).get("/metrics", HTTP_ACCEPT="text/plain;version=0.0.4").text
    families = text_string_to_metric_families(text)
    values = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert values["puzzlesite_jobs", "failed"] == values["puzzlesite_jobs", "queued"] == 1
    assert values["puzzlesite_queue_depth",] == values["puzzlesite_broker_up",] == 1
    assert (values["puzzlesite_jobs_ended",], values["puzzlesite_workers_alive",]) == (2, 0)
    assert values["puzzlesite_oldest_queued_seconds",] >= 600
    assert ("puzzlesite_job_median_seconds", "roll") in values


def test_metrics_need_a_staff_token(api, client, alice, staff):
    client.force_login(staff)
    assert [agent.get("/metrics").status_code for agent in (api(), api(alice), client)] == [401, 403, 401]
