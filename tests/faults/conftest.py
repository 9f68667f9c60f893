import pytest

from tests.servers import Redis

FAULTY = {"DJANGO_SETTINGS_MODULE": "tests.faults.settings", "PUZZLESITE_JOB_LEASE": "4"}


@pytest.fixture(scope="module")
def filesystem_site(new_site):
    with new_site(**FAULTY) as site:
        site.admin = site.user(staff=True)
        yield site


@pytest.fixture(scope="module")
def redis_site(site_on, postgres):
    """On PostgreSQL, with rate limits on, since their counters are in Redis too."""
    redis = Redis()
    limits = {"PUZZLESITE_RATE_LIMITS": "on", "PUZZLESITE_REQUEST_RATE": "100000/minute"}
    try:
        with site_on(postgres.new_database(), REDIS_URL=redis.url, **FAULTY, **limits) as site:
            site.admin, site.redis = site.user(staff=True), redis
            yield site
    finally:
        redis.stop()


@pytest.fixture(params=[pytest.param("filesystem", marks=pytest.mark.database), "redis"])
def faulty_site(request, new_site):
    """It names `new_site` so that the scheduler, which cannot see a fixture chosen by name, knows of it."""
    return request.getfixturevalue(f"{request.param}_site")
