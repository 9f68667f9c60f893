from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from puzzlesite.accounts.services import player
from puzzlesite.core.api import Shape, shaped
from puzzlesite.jobs import services
from puzzlesite.jobs.models import Job


class JobSerializer(serializers.ModelSerializer[Job]):
    title = serializers.CharField(source="__str__")
    error = serializers.SerializerMethodField()
    seconds_left = serializers.IntegerField(allow_null=True)

    class Meta:
        model = Job
        fields = [
            *("id", "kind", "title", "state", "progress", "seconds_left", "result", "error"),
            *("created_at", "started_at", "finished_at"),
        ]

    def get_error(self, job: Job) -> str | None:
        return job.error or None


class QuotaSerializer(Shape):
    limit = serializers.IntegerField(allow_null=True)
    unfinished = serializers.IntegerField()


ACCEPTED = {202: JobSerializer}


def accepted(request: Request, job: Job) -> Response:
    """The reply to a request that starts a job."""
    location = request.build_absolute_uri(reverse("api:job", args=[job.pk]))
    return Response(shaped(JobSerializer, job), status=202, headers={"Location": location})


class OwnJobs(generics.GenericAPIView[Job]):
    queryset = Job.objects.none()
    serializer_class = JobSerializer

    def get_queryset(self) -> QuerySet[Job]:
        return Job.objects.filter(user=self.request.user.pk).defer("so_far")


class JobList(OwnJobs, generics.ListAPIView[Job]):
    """Your jobs, newest first."""


class JobDetail(OwnJobs, generics.RetrieveAPIView[Job]):
    """A job. While it runs, `result` is the best so far."""


class CancelJob(OwnJobs):
    @extend_schema(request=None)
    def post(self, request: Request, **_route: Any) -> Response:
        """Stop a job. One that has already ended is left as it is."""
        return Response(shaped(JobSerializer, services.cancel(self.get_object())))


class ResumeJob(OwnJobs):
    @extend_schema(request=None, responses=ACCEPTED)
    def post(self, request: Request, **_route: Any) -> Response:
        """Carry on a cancelled or failed job from where it stopped."""
        return accepted(request, services.resume(self.get_object(), player(request)))
