"""The Celery application, which `celery -A puzzlesite worker` finds here."""

from celery import Celery

app = Celery("puzzlesite")
app.config_from_object("django.conf:settings", namespace="CELERY")
