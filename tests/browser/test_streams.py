"""A streamed reply arrives piece by piece, and costs no thread while it waits."""

import http.client
from contextlib import ExitStack, closing

import psutil
import pytest

from tests.caddy import Caddy
from tests.servers import wait_until

LISTEN = """name => {
    window.heard = [];
    new EventSource(`/events/${name}/`).onmessage = event => heard.push(event.data);
}"""


@pytest.fixture(scope="module")
def streaming_site(site_on):
    with site_on(workers=0, DJANGO_SETTINGS_MODULE="tests.streams.settings", NUM_PROXIES="1") as site:
        yield site


@pytest.fixture(params=["direct", "caddy"])
def front_door(request, streaming_site, tmp_path):
    if request.param == "direct":
        yield request.param, streaming_site.url
    else:
        with Caddy(tmp_path, streaming_site.port) as caddy:
            yield request.param, caddy.url


def test_a_browser_has_the_first_piece_before_the_second_is_made(browser, streaming_site, front_door):
    (name, url), user = front_door, streaming_site.user()
    with browser.new_context(ignore_https_errors=True, bypass_csp=True) as context:
        context.add_cookies([{"name": "sessionid", "value": user.session_id, "url": url}])
        page = context.new_page()
        page.goto(f"{url}/help/")
        page.evaluate(LISTEN, name)
        page.wait_for_function("heard.length")
        assert page.evaluate("heard") == [f"hello {user.name}"]
        (streaming_site.folder / "data" / name).touch()
        page.wait_for_function("heard.length > 1")
        assert page.evaluate("heard")[1] == "1 of you"


def opened(site, name):
    web = http.client.HTTPConnection("127.0.0.1", site.port, timeout=60)
    web.request("GET", f"/events/{name}/")
    assert web.getresponse().readline() == b"data: hello AnonymousUser\n"
    return closing(web)


def test_a_hundred_open_streams_hold_no_threads_and_end_when_their_clients_go(streaming_site):
    def threads():
        processes = psutil.Process(streaming_site.process.pid).children(recursive=True)
        return sum(process.num_threads() for process in processes)

    with ExitStack() as stack:
        for number in range(100):
            stack.enter_context(opened(streaming_site, f"stream-{number}"))
        assert threads() < 50
        assert streaming_site.guest.get("target/solve/?letters=wdparupne").ok
        assert not list(streaming_site.folder.glob("data/stream-* ended"))
    wait_until(lambda: len(list(streaming_site.folder.glob("data/stream-* ended"))) == 100)
