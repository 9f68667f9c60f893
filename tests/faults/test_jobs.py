"""Real processes are killed and frozen at a known point: while part 1 of a job waits at a gate."""

import os
import signal
from contextlib import contextmanager

import psutil
import pytest
import redis

from tests.servers import wait_until

PARTS = 6
START = """
from puzzlesite.accounts.models import User
from puzzlesite.jobs.services import start
from tests.roll import ROLL
print(start(User.objects.get(username={name!r}), ROLL, {params!r}).pk)
"""
IS_RUNNING = """
from puzzlesite.jobs.models import Job
print(Job.objects.filter(kind="scrabble-computer-move", state="running").exists())
"""
IS_UNLOCKED = """
from django.db import OperationalError, transaction
from puzzlesite.jobs.models import Job
try:
    with transaction.atomic():
        print(bool(Job.objects.select_for_update(nowait=True).get(pk={id!r})))
except OperationalError:
    print(False)
"""


def start_roll(site, **params):
    return {"id": site.console(START.format(name=site.admin.name, params=params)).strip()}


def ended(site, job):
    wait_until(lambda: site.admin.job(job)["finished_at"], 180, "the job to end")
    return site.admin.job(job)


class Gated:
    def __init__(self, site, gate):
        self.site, self.gate = site, gate
        self.job = start_roll(site, rounds=[PARTS], gate=str(gate))

    def holder(self):
        """The pool process that holds part 1."""
        held = wait_until(lambda: next(self.gate.glob("held-*"), None), what="a worker to take part 1")
        return psutil.Process(int(held.name.removeprefix("held-")))

    def ends_once_and_right(self):
        (self.gate / "open").touch()
        job = ended(self.site, self.job)
        assert (job["state"], job["result"]) == ("succeeded", list(range(PARTS)))
        assert (self.gate / "finishes").read_text() == "finished\n"


@contextmanager
def frozen(process):
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def celery_worker(site):
    [worker] = [
        each for each in psutil.Process(site.process.pid).children() if "celery" in str(each.cmdline())
    ]
    return worker


def test_a_killed_pool_process_loses_nothing(faulty_site, tmp_path):
    gated = Gated(faulty_site, tmp_path)
    gated.holder().kill()
    gated.ends_once_and_right()


def test_a_killed_pool_process_is_not_counted_beside_its_replacement(faulty_site):
    def listed():
        workers = faulty_site.admin.get("monitor/").json()["workers"]
        return {int(worker["name"].rpartition(":")[2]) for worker in workers}

    def whole_pool():
        """An earlier test's victim stays listed until its replacement has started."""
        pool = {process.pid for process in celery_worker(faulty_site).children() if not gone(process)}
        return len(pool) == faulty_site.workers and pool == listed() and pool

    before = wait_until(whole_pool)
    victim, survivor = before
    psutil.Process(victim).kill()
    after = wait_until(lambda: (pids := listed()) - before and pids)
    assert after & before == {survivor}


def test_pool_processes_that_are_killed_while_idle_do_not_stop_those_that_replace_them(faulty_site):
    assert ended(faulty_site, start_roll(faulty_site, rounds=[1]))["state"] == "succeeded"
    for idle in celery_worker(faulty_site).children():
        idle.kill()
    assert ended(faulty_site, start_roll(faulty_site, rounds=[2]))["result"] == [0, 1]


def test_serve_restarts_a_worker_that_dies(faulty_site, tmp_path):
    gated = Gated(faulty_site, tmp_path)
    holder = gated.holder()
    holder.parent().kill()
    wait_until(lambda: gone(holder))
    gated.ends_once_and_right()
    assert "The job worker ended" in faulty_site.log.read_text()


def test_a_frozen_worker_is_passed_over_and_cannot_write_when_it_thaws(faulty_site, tmp_path):
    gated = Gated(faulty_site, tmp_path)
    holder = gated.holder()

    def ends_while_frozen():
        with frozen(holder):
            # Frozen in the instant of a heartbeat, it holds the job's lock, and nobody can pass it.
            if "True" not in faulty_site.console(IS_UNLOCKED.format(**gated.job)):
                return False
            gated.ends_once_and_right()
            return True

    wait_until(ends_while_frozen, what="a freeze between two heartbeats")
    assert ended(faulty_site, start_roll(faulty_site, rounds=[8], trouble="dawdle"))["state"] == "succeeded"
    gated.ends_once_and_right()


def test_a_killed_site_takes_its_jobs_up_again(faulty_site, tmp_path):
    gated = Gated(faulty_site, tmp_path)
    gated.holder()
    children = psutil.Process(faulty_site.process.pid).children(recursive=True)
    faulty_site.kill()
    wait_until(lambda: all(map(gone, children)))
    faulty_site.start()
    gated.ends_once_and_right()


def test_a_game_goes_on_after_the_site_is_killed_during_the_computers_turn(faulty_site):
    site, player = faulty_site, faulty_site.user()
    path = f"scrabble/matches/{player.post('scrabble/matches/', json={'level': 5}).json()['id']}/"
    assert player.post(f"{path}moves/", json={"turn": 0, "notation": "-"}).json()["thinking"]
    wait_until(lambda: "True" in site.console(IS_RUNNING), what="a worker to take the turn")
    site.kill()
    site.start()

    wait_until(lambda: not player.get(path).json()["thinking"], 180, "the computer to move")
    assert [turn["seat"] for turn in player.get(path).json()["turns"]] == [0, 1]
    assert len(player.post(f"{path}moves/", json={"turn": 2, "notation": "-"}).json()["turns"]) == 3


def test_a_message_delivered_twice_is_run_once(faulty_site, tmp_path):
    gated = Gated(faulty_site, tmp_path)
    gated.holder()
    faulty_site.console(
        "from puzzlesite.jobs import dispatch, models\n"
        "last = models.Part.objects.latest('pk').pk\n"
        "assert dispatch.send(2 * list(range(last + 10)))"
    )
    # Messages are taken in order, so the repeats have been delivered once a later job has run.
    ended(faulty_site, start_roll(faulty_site, rounds=[1]))
    assert len(list(tmp_path.glob("held-*"))) == 1
    gated.ends_once_and_right()


def test_a_job_that_keeps_killing_its_worker_fails_with_a_reason(faulty_site):
    job = ended(faulty_site, start_roll(faulty_site, rounds=[1], trouble="kill"))
    assert job["state"] == "failed"
    assert "worker died or froze 3 times" in job["error"]


def test_a_short_job_passes_a_long_one_which_can_then_be_cancelled(faulty_site):
    long = start_roll(faulty_site, rounds=[100_000], trouble="dawdle")
    assert ended(faulty_site, start_roll(faulty_site, rounds=[2]))["result"] == [0, 1]
    cancelled = faulty_site.admin.post(f"jobs/{long['id']}/cancel/").json()
    assert (cancelled["state"], cancelled["progress"] < 1) == ("cancelled", True)
    ended(faulty_site, start_roll(faulty_site, rounds=[3], trouble="dawdle"))
    assert faulty_site.admin.job(long)["result"] == cancelled["result"]


@contextmanager
def stopped(server):
    server.stop()
    try:
        yield
    finally:
        server.start()


@pytest.mark.parametrize(
    "outage", [stopped, lambda server: frozen(server.process)], ids=["stopped", "frozen"]
)
def test_the_site_answers_and_keeps_jobs_while_redis_is_away(redis_site, tmp_path, outage):
    gated, admin, guest = Gated(redis_site, tmp_path), redis_site.admin, redis_site.guest
    gated.holder()
    guest.get("/account/login/")
    with outage(redis_site.redis):
        upload = admin.post("dictionaries/", data={"slug": tmp_path.name}, files={"file": b"cat\ndog\n"})
        assert upload.json()["state"] == "queued"
        assert guest.get("target/solve/?letters=wdparupne").json()["full_words"] == ["unwrapped"]
        assert guest.get("/target/").status_code == guest.get("/healthz").status_code == 200
        sign_in = {"login": "a", "password": "b", "csrfmiddlewaretoken": guest.cookies["csrftoken"]}
        assert guest.post("/account/login/", data=sign_in).status_code == 503
        monitor = guest.get("/monitor/", cookies={"sessionid": admin.session_id})
        assert "The broker is down" in monitor.text
        (tmp_path / "open").touch()
    gated.ends_once_and_right()
    assert admin.finished(upload)["result"]["word_count"] == 2
    assert admin.get(f"dictionaries/{tmp_path.name}/").json()["version"] == 1


def test_a_redis_that_is_full_is_not_up(redis_site):
    broker = redis.Redis.from_url(redis_site.redis.url)
    ask = "from puzzlesite.jobs.dispatch import broker_is_up; print(broker_is_up())"
    broker.config_set("maxmemory", 1)
    try:
        assert redis_site.console(ask) == "False\n"
    finally:
        broker.config_set("maxmemory", 0)
    assert (redis_site.console(ask), broker.keys("*probe*")) == ("True\n", [])


def test_an_emptied_redis_loses_nothing(redis_site, tmp_path):
    broker = redis.Redis.from_url(redis_site.redis.url)
    with frozen(celery_worker(redis_site)):
        gated = Gated(redis_site, tmp_path)
        wait_until(lambda: broker.llen("celery"), what="a message to wait in Redis")
        broker.flushall()
    gated.ends_once_and_right()


@pytest.fixture
def workerless(redis_site):
    redis_site.stop()
    redis_site.start(workers=0)
    yield
    redis_site.stop()
    redis_site.start()


def test_a_worker_with_its_own_empty_data_folder_joins_in(redis_site, workerless, tmp_path):
    upload = redis_site.admin.post("dictionaries/", data={"slug": "far"}, files={"file": b"cat\ncats\n"})
    assert redis_site.admin.get("monitor/").json()["queue_depth"] >= 1
    far = redis_site.spawn(
        "-m", "celery", "-A", "puzzlesite", "worker", "-c", "1", PUZZLESITE_DATA=str(tmp_path)
    )
    try:
        assert redis_site.admin.finished(upload)["state"] == "succeeded"
        assert redis_site.guest.get("scrabble/rack/?rack=cats&dictionary=far").json()["count"] == 2
    finally:
        far.terminate()
        far.wait()


@pytest.mark.database
def test_ctrl_c_leaves_nothing_running(filesystem_site, tmp_path):
    gated = Gated(filesystem_site, tmp_path)
    gated.holder()
    children = psutil.Process(filesystem_site.process.pid).children(recursive=True)
    filesystem_site.stop()
    assert filesystem_site.process.returncode == os.EX_OK
    wait_until(lambda: all(map(gone, children)), 5)
    assert "createsuperuser" in filesystem_site.log.read_text()
    filesystem_site.start()
    gated.ends_once_and_right()
