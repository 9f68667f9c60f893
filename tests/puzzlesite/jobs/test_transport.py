import threading
from types import SimpleNamespace

import pytest
from kombu import Connection, Queue

from puzzlesite.jobs.transport import Transport


@pytest.fixture
def connect(tmp_path):
    return lambda: Connection(transport=Transport, transport_options={"folder": str(tmp_path)})


def send(connection, bodies, queue="jobs"):
    for body in bodies:
        connection.Producer().publish(body, routing_key=queue)


def taken(connection, queue="jobs"):
    messages = iter(lambda: connection.default_channel.basic_get(queue, no_ack=True), None)
    return [message.payload for message in messages]


def test_a_reader_never_sees_half_a_message_from_a_busy_publisher(connect):
    bodies = ([number, "x" * 200_000] for number in range(300))
    reader, publisher, received = connect(), threading.Thread(target=send, args=[connect(), bodies]), []
    publisher.start()
    while publisher.is_alive():
        received += taken(reader)
    assert sorted(number for number, _padding in received + taken(reader)) == list(range(300))


def test_a_message_that_a_power_cut_has_emptied_is_passed_over(connect, tmp_path):
    send(connect(), [1, 2, 3])
    min(tmp_path.rglob("*.msg")).write_bytes(b"")
    assert taken(connect()) == [2, 3]
    assert not list(tmp_path.rglob("*.msg"))


def test_purging_one_queue_leaves_the_others(connect):
    send(connect(), [1])
    send(connect(), [2, 3], "probe")
    assert connect().default_channel.queue_purge("probe") == 2
    assert (taken(connect()), taken(connect(), "probe")) == ([1], [])


def test_one_turn_of_the_event_loop_delivers_all_that_a_worker_has_room_for(connect):
    send(connect(), [1, 2, 3])
    received, timers = [], []
    loop = SimpleNamespace(call_repeatedly=lambda _seconds, *call: timers.append(call))
    with connect() as worker, worker.Consumer([Queue("jobs")], on_message=received.append, prefetch_count=2):
        worker.register_with_event_loop(loop)
        [(turn, *arguments)] = timers
        turn(*arguments)
        assert [message.payload for message in received] == [1, 2]
        received[0].ack()
        turn(*arguments)
        assert [message.payload for message in received] == [1, 2, 3]
