from django.urls import path

from puzzlesite.ops import api as endpoints
from puzzlesite.ops import health, metrics, views

pages = [
    path("healthz", health.healthz, name="healthz"),
    path("metrics", metrics.Metrics.as_view(), name="metrics"),
    path("monitor/", views.monitor_page, name="monitor"),
    path("monitor/jobs/<uuid:pk>/cancel/", views.cancel, name="cancel"),
    path("monitor/jobs/<uuid:pk>/retry/", views.retry, name="retry"),
]
api = [
    path("monitor/", endpoints.Monitor.as_view(), name="monitor"),
    path("monitor/jobs/<uuid:pk>/cancel/", endpoints.CancelAnyJob.as_view(), name="cancel-any-job"),
    path("monitor/jobs/<uuid:pk>/retry/", endpoints.RetryAnyJob.as_view(), name="retry-any-job"),
]
