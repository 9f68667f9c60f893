"""Clients that stall, send chunks or send too much, against the running site."""

import http.client
import json
import socket
from contextlib import ExitStack, closing

import pytest

ADVICE = json.dumps({"boards": 2, "turns": [{"guess": "crane", "colours": ["GGGGG", "GGGBG"]}]}).encode()
JSON = {"Content-Type": "application/json"}
POST = b"POST /api/v1/octordle/advice/ HTTP/1.1\r\nHost: localhost\r\n"
UPLOAD = b"POST /api/v1/dictionaries/ HTTP/1.1\r\nHost: localhost\r\n"
STALLS = {
    "nothing": b"",
    "half a head": POST,
    "half a body": POST + b"Content-Length: 100\r\n\r\n{",
    "half a chunk": POST + b"Transfer-Encoding: chunked\r\n\r\n64\r\n{",
    "a guest's upload": UPLOAD + b"Content-Length: 9000000\r\n\r\n--",
}


def sent(site, data):
    connection = socket.create_connection(("127.0.0.1", site.port), timeout=60)
    connection.sendall(data)
    return connection


def status_on(connection):
    """The reply's status, or None if the site hangs up without one."""
    try:
        line = connection.recv(100)
    except ConnectionResetError:
        return None
    return int(line.split()[1]) if line else None


def in_pieces(data, size):
    return (data[start : start + size] for start in range(0, len(data), size))


def test_two_hundred_stalled_connections_hold_nobody_up_and_are_then_dropped(site):
    with ExitStack() as stack:
        stalled = {
            name: [stack.enter_context(sent(site, data)) for _connection in range(40)]
            for name, data in STALLS.items()
        }
        assert site.guest.get("target/solve/?letters=wdparupne").json()["full_words"] == ["unwrapped"]
        # Had that waited for them to be dropped, this one could not be finished now.
        late = stalled["half a head"].pop()
        late.sendall(b"\r\n")
        assert status_on(late) == 200
        assert {name: set(map(status_on, each)) for name, each in stalled.items()} == {
            "nothing": {None},
            "half a head": {None},
            "half a body": {408},
            "half a chunk": {408},
            "a guest's upload": {401},
        }


def test_clients_that_never_read_their_replies_hold_nobody_up(site):
    large = b"GET /static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js HTTP/1.1\r\n"
    with ExitStack() as stack:
        deaf = [stack.enter_context(sent(site, (large + b"Host: localhost\r\n\r\n") * 6)) for _ in range(16)]
        assert set(map(status_on, deaf)) == {200}
        assert site.guest.get("/healthz").ok


def test_a_connection_is_kept_for_the_next_request(site):
    with closing(http.client.HTTPConnection("127.0.0.1", site.port)) as web:
        web.request("GET", "/healthz")
        assert not web.getresponse().will_close


def test_a_chunked_body_is_read_as_any_other(site):
    whole, chunked = (
        site.guest.post("octordle/advice/", data=body, headers=JSON).json()
        for body in (ADVICE, in_pieces(ADVICE, 7))
    )
    assert (chunked, len(chunked["boards"])) == (whole, 2)


def test_a_chunked_body_has_the_same_limit(site):
    reply = site.guest.post(
        "octordle/advice/", data=in_pieces(b" " * (1 << 20) + ADVICE, 50_000), headers=JSON
    )
    assert (reply.status_code, reply.json()["errors"][0]["code"]) == (413, "too_large")


@pytest.mark.parametrize("chunked", [False, True])
def test_staff_may_upload_more(site_admin, chunked):
    fields = (
        f'--edge\r\nContent-Disposition: form-data; name="slug"\r\n\r\nlarge-{int(chunked)}\r\n'
        '--edge\r\nContent-Disposition: form-data; name="file"; filename="large.txt"\r\n\r\n'
    )
    body = fields.encode() + b"aardvark\n" * 150_000 + b"zebra\n\r\n--edge--\r\n"
    headers = {"Content-Type": "multipart/form-data; boundary=edge"}
    reply = site_admin.post(
        "dictionaries/", data=in_pieces(body, 50_000) if chunked else body, headers=headers
    )
    assert site_admin.finished(reply)["result"]["word_count"] == 2


def test_a_head_without_end_is_refused(site):
    with sent(site, POST + b"X-Padding: " + b"x" * 70_000) as connection:
        assert status_on(connection) == 400


def test_a_query_may_be_sent_unescaped_as_curl_does(site):
    request = "GET /api/v1/words/?pattern=café HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
    with sent(site, request) as connection:
        reply = http.client.HTTPResponse(connection)
        reply.begin()
        assert json.load(reply) == site.guest.get("words/?pattern=caf%C3%A9").json()
