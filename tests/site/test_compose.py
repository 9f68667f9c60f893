"""The commands of compose.yaml, run directly on real Redis and PostgreSQL."""

import shlex

import yaml

from tests.servers import Redis, wait_until
from tests.sites import ROOT


def test_the_services_of_the_compose_file_make_a_working_site(site_on, postgres):
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    redis = Redis()
    # As in the file, an option that is not set is empty.
    unset = dict.fromkeys(services["web"]["environment"], "") | {
        "NUM_PROXIES": "0",
        "PUZZLESITE_HTTPS": "off",
    }
    site = site_on(
        **unset | {"REDIS_URL": redis.url, "DATABASE_URL": postgres.new_database(), "SECRET_KEY": "k" * 50}
    )

    def start(service):
        name, *arguments = shlex.split(
            services[service]["command"].replace("0.0.0.0:8000", f"127.0.0.1:{site.port}")
        )
        return site.spawn(*(["manage.py"] if name == "puzzlesite" else ["-m", name]), *arguments)

    running = [redis.process]
    try:
        assert start("prepare").wait() == 0
        running += map(start, ["web", "worker", "sweeper"])
        site.process = running[1]
        wait_until(site.healthy)
        admin = site.user(staff=True)
        assert admin.upload("club", b"cat\ndog\n")["word_count"] == 2
        # Only the sweeper asks for the daily puzzles to be made ahead.
        wait_until(lambda: "daily-puzzles" in str(admin.get("monitor/").json()["durations"]))
    finally:
        for process in reversed(running):
            process.terminate()
            process.wait()
