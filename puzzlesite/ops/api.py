from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import Shape, shaped
from puzzlesite.jobs import services as jobs
from puzzlesite.jobs.api import JobSerializer
from puzzlesite.jobs.models import Job
from puzzlesite.ops import monitor


class MonitoredJobSerializer(JobSerializer):
    user = serializers.CharField(source="user.username", allow_null=True)

    class Meta(JobSerializer.Meta):
        fields = [name for name in JobSerializer.Meta.fields if name != "result"] + [
            "user",
            "traceback",
            "refused",
        ]


class WorkerSerializer(Shape):
    name = serializers.CharField()
    alive = serializers.BooleanField()
    seen_at = serializers.DateTimeField()


class HourSerializer(Shape):
    start = serializers.DateTimeField()
    ended = serializers.IntegerField()


class DurationSerializer(Shape):
    kind = serializers.CharField()
    jobs = serializers.IntegerField()
    median_seconds = serializers.FloatField()
    longest_seconds = serializers.FloatField()


class StatusSerializer(Shape):
    broker_up = serializers.BooleanField()
    workers_alive = serializers.IntegerField()
    workers = WorkerSerializer(many=True)
    states = serializers.DictField(child=serializers.IntegerField())
    fault_count = serializers.IntegerField(help_text="Failed jobs that were not refused for bad input.")
    queue_depth = serializers.IntegerField()
    oldest_queued_seconds = serializers.FloatField()
    unfinished = MonitoredJobSerializer(many=True)
    failures = MonitoredJobSerializer(many=True)
    cancelled = MonitoredJobSerializer(many=True)
    throughput = HourSerializer(many=True)
    durations = DurationSerializer(many=True)


class Monitor(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(responses=StatusSerializer)
    def get(self, request: Request) -> Response:
        """Workers, the queue, and everyone's unfinished, failed and cancelled jobs. For staff."""
        return Response(shaped(StatusSerializer, monitor.status()))


class CancelAnyJob(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(request=None, responses=MonitoredJobSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Cancel anyone's job. For staff."""
        return Response(shaped(MonitoredJobSerializer, jobs.cancel(get_object_or_404(Job, pk=pk))))


class RetryAnyJob(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(request=None, responses=MonitoredJobSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Carry on anyone's failed or cancelled job. For staff."""
        job = jobs.resume(get_object_or_404(Job, pk=pk), player(request))
        return Response(shaped(MonitoredJobSerializer, job))
