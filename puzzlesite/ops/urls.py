from django.urls import URLPattern, path

from puzzlesite.ops import health

pages = [path("healthz", health.healthz, name="healthz")]
api: list[URLPattern] = []
