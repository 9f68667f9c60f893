import threading
from queue import Empty

from kombu import Connection

from puzzlesite.jobs.transport import Transport


def test_a_reader_never_sees_half_a_message_from_a_busy_publisher(tmp_path):
    def channel():
        return Connection(transport=Transport, transport_options={"folder": str(tmp_path)}).channel()

    def publish():
        sender = channel()
        for number in range(300):
            sender._put("jobs", {"number": number, "padding": "x" * 200_000})

    reader, publisher, received = channel(), threading.Thread(target=publish), []
    publisher.start()
    while publisher.is_alive() or reader._size("jobs"):
        try:
            received.append(reader._get("jobs")["number"])
        except Empty:
            continue
    assert sorted(received) == list(range(300))
