"""Settings that cannot work, reported before anything starts."""

from typing import Any

from django.conf import settings
from django.core import checks

from puzzlesite.accounts.models import Signup
from puzzlesite.accounts.site_settings import fault_in_name
from puzzlesite.core.limits import RATE

ENGINES = ("django.db.backends.sqlite3", "django.db.backends.postgresql")
REDIS_SCHEMES = ("redis://", "rediss://")


@checks.register()
def check_services(**_options: Any) -> list[checks.CheckMessage]:
    name_fault = settings.SITE_NAME and fault_in_name(settings.SITE_NAME)
    faults = {
        "E001": settings.DATABASES["default"]["ENGINE"] not in ENGINES
        and "DATABASE_URL must name a PostgreSQL database, as in postgresql://user@host/name.",
        "E002": settings.REDIS_URL
        and not settings.REDIS_URL.startswith(REDIS_SCHEMES)
        and "REDIS_URL must start with redis:// or rediss://.",
        "E003": settings.JOB_LEASE_SECONDS < 2
        and "PUZZLESITE_JOB_LEASE must be at least 2 seconds, or healthy workers are taken for dead.",
        "E004": not RATE.fullmatch(settings.REQUEST_RATE)
        and "PUZZLESITE_REQUEST_RATE must be a count and a time, as in 600/minute or 100/5m.",
        "E005": not settings.CPU_SECONDS > 0 and "PUZZLESITE_CPU_SECONDS must be above 0.",
        "E006": settings.NUM_PROXIES < 0 and "NUM_PROXIES cannot be negative.",
        "E007": settings.SIGNUP not in ("", *Signup.values)
        and "PUZZLESITE_SIGNUP must be open, invitation or closed.",
        "E008": name_fault and f"PUZZLESITE_NAME must be changed. {name_fault}",
    }
    return [checks.Error(fault, id=f"puzzlesite.{code}") for code, fault in faults.items() if fault]
