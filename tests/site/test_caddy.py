"""deploy/Caddyfile in a real Caddy: before the site, and before a stand-in that streams or fails."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest
from requests.adapters import HTTPAdapter

from puzzlesite.dictionaries import imports
from puzzlesite.screenshots import services as screenshots
from tests import pictures
from tests.caddy import Caddy
from tests.servers import wait_until
from tests.sites import PASSWORD, ROOT, Client

ALLOWED_REQUESTS = 30
PIECE = b"data: " + b"tile " * 200 + b"\n\n"  # Long enough to be worth compressing.


@pytest.fixture(scope="module")
def served(site_on):
    shipped = dict(re.findall(r"^(\w+)='(.*)'$", (ROOT / "deploy/puzzlesite.env").read_text(), re.M))
    limits = {"PUZZLESITE_RATE_LIMITS": "on", "PUZZLESITE_REQUEST_RATE": f"{ALLOWED_REQUESTS}/9999d"}
    with site_on(workers=0, **shipped | limits) as site:
        yield site


@pytest.fixture(scope="module")
def caddy(served):
    with Caddy(served.folder, served.port) as running:
        yield running


def test_http_leads_to_https_where_pages_are_compressed(caddy):
    plain = Client(f"http://localhost:{caddy.http_port}").get("/help/?a=1", allow_redirects=False)
    assert (plain.status_code, plain.headers["Location"]) == (308, "https://localhost/help/?a=1")
    page = caddy.client().get("/help/", headers={"Accept-Encoding": "gzip"}, allow_redirects=False)
    assert (page.status_code, page.headers["Content-Encoding"]) == (200, "gzip")
    assert f'content="{caddy.url}/static/' in page.text
    assert "max-age" in page.headers["Strict-Transport-Security"]


def test_a_user_signs_in_from_the_sites_own_page_and_from_no_other(served, caddy):
    browser, name = caddy.client(), served.user().name
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get("/account/login/").text)[1]
    form = {"login": name, "password": PASSWORD, "csrfmiddlewaretoken": token}
    elsewhere = {"Origin": "https://elsewhere.example"}
    assert browser.post("/account/login/", data=form, headers=elsewhere).status_code == 403
    assert browser.post("/account/login/", data=form, headers={"Origin": caddy.url}).url == f"{caddy.url}/"
    assert browser.get("me/").json()["username"] == name
    assert {cookie.name for cookie in browser.cookies if cookie.secure} == {"csrftoken", "sessionid"}


def test_a_large_picture_reaches_the_site(caddy):
    picture = pictures.saved(pictures.square("wdparupne"))
    count = screenshots.MAX_PICTURES
    padded = picture.ljust((screenshots.MAX_UPLOAD - (1 << 20)) // count, b"\0")
    reply = caddy.client().post("screenshots/", files=[("file", padded)] * count)
    assert len(reply.request.body) > 80 << 20
    assert reply.status_code == 200, reply.text


class FromAddress(HTTPAdapter):
    def __init__(self, address):
        self.address = address
        super().__init__()

    def init_poolmanager(self, *arguments, **options):
        super().init_poolmanager(*arguments, source_address=(self.address, 0), **options)


def test_each_visitor_is_counted_by_their_own_address_whatever_they_claim(caddy):
    def status(address, claimed):
        guest = caddy.client()
        guest.mount("https://", FromAddress(address))
        return guest.get("words/cat/", headers={"X-Forwarded-For": claimed}).status_code

    statuses = [status("127.0.0.2", f"127.0.1.{number}") for number in range(ALLOWED_REQUESTS + 1)]
    assert statuses == [200] * ALLOWED_REQUESTS + [429]
    assert status("127.0.0.3", "127.0.0.2") == 200


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        """Three pieces, each only once the one before has been read."""
        self.send_response(200)
        self.send_header("Content-Type", self.path[1:])
        self.end_headers()
        for _piece in range(3):
            self.wfile.write(PIECE)
            self.server.read.acquire(timeout=90)

    def do_PUT(self):
        """Says how much it was sent."""
        size = len(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.send_header("Received", size)
        self.end_headers()

    def do_POST(self):
        """Hangs up with no reply."""


@contextmanager
def serving(server):
    server.server_activate()
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()


@pytest.fixture
def stand_in():
    """It has a port, but refuses connections until it is `serving`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn, bind_and_activate=False) as server:
        server.server_bind()
        server.read = threading.Semaphore(0)
        yield server


@pytest.fixture
def proxy(stand_in, tmp_path):
    with Caddy(tmp_path, stand_in.server_port) as running:
        yield running


@pytest.mark.parametrize("kind", ["text/event-stream", "text/html"])
def test_a_streamed_reply_is_passed_on_piece_by_piece(stand_in, proxy, kind):
    with serving(stand_in):
        reply = proxy.client().get(f"/{kind}", headers={"Accept-Encoding": "gzip"}, stream=True, timeout=20)
        for _piece in range(3):
            assert reply.raw.read(len(PIECE), decode_content=True) == PIECE
            stand_in.read.release()


def test_the_largest_body_that_the_site_takes_is_let_through(stand_in, proxy):
    size = max(imports.MAX_UPLOAD, screenshots.MAX_UPLOAD)
    with serving(stand_in):
        assert proxy.client().put("/", data=bytes(size)).headers["Received"] == str(size)


def test_a_visitor_waits_while_the_site_restarts(stand_in, proxy):
    stand_in.read.release(3)
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(proxy.client().get, "/text/plain")
        with pytest.raises(TimeoutError):
            asked.result(0.5)
        with serving(stand_in):
            assert asked.result().content == PIECE * 3


def test_a_request_that_fails_is_logged_without_its_secrets(stand_in, proxy):
    with serving(stand_in):
        reply = proxy.client().post("/invited/hush/", headers={"Referer": f"{proxy.url}/invited/hush/"})
    assert reply.status_code == 502
    wait_until(lambda: '"status": 502' in proxy.log.read_text(), what="the failure to be logged")
    assert "hush" not in proxy.log.read_text()


def test_the_tests_caddy_listens_on_its_two_loopback_ports_alone(proxy):
    bound = {each.laddr for each in psutil.Process(proxy.process.pid).net_connections()}
    assert bound == {("127.0.0.1", proxy.port), ("127.0.0.1", proxy.http_port)}
