"""The monitor's figures for Prometheus. All are read from the database, so any process gives the same."""

from collections.abc import Iterator, Mapping

from django.http import HttpResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.views import APIView

from puzzlesite.accounts.authentication import TokenAuthentication
from puzzlesite.ops import monitor


def _gauge(name: str, meaning: str, value: float) -> GaugeMetricFamily:
    return GaugeMetricFamily(f"puzzlesite_{name}", meaning, value)


def _gauges(name: str, meaning: str, label: str, values: Mapping[str, float]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(f"puzzlesite_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


class JobCollector(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        status = monitor.status()
        beats = {worker.name: worker.seen_at.timestamp() for worker in status.workers}
        medians = {each.kind: each.median_seconds for each in status.durations}
        ended = sum(hour.ended for hour in status.throughput)
        recently = f"in the last {monitor.HOURS} hours"
        yield _gauge("broker_up", "Whether the broker takes messages.", status.broker_up)
        yield _gauge("workers_alive", "Worker processes with a recent heartbeat.", status.workers_alive)
        yield _gauges("worker_heartbeat_timestamp_seconds", "Each worker's last heartbeat.", "worker", beats)
        yield _gauge("queue_depth", "Parts of jobs that wait for a worker.", status.queue_depth)
        yield _gauge("oldest_queued_seconds", "Age of the oldest queued job.", status.oldest_queued_seconds)
        yield _gauges("jobs", "Jobs not yet pruned.", "state", status.states)
        yield _gauge("jobs_ended", f"Jobs that ended {recently}.", ended)
        yield _gauges("job_median_seconds", f"Median run of jobs that succeeded {recently}.", "kind", medians)


class Metrics(APIView):
    authentication_classes = [TokenAuthentication]
    permission_classes = [IsAdminUser]
    schema = None

    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(generate_latest(JobCollector()), CONTENT_TYPE_LATEST)
