from puzzlesite.accounts import profile
from puzzlesite.jobs import services
from puzzlesite.jobs.api import QuotaSerializer

profile.FACTS["job_quota"] = profile.Fact(QuotaSerializer, services.quota)
profile.BEFORE_CLOSING.append(services.cancel_all)
