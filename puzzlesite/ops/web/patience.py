"""How long the server waits for a client."""

GRACE_SECONDS = 10
# Slower than any phone that is still connected.
BYTES_A_SECOND = 10_000


def seconds_for(size: int) -> float:
    """The time in which a client must send, or take, this many bytes."""
    return GRACE_SECONDS + size / BYTES_A_SECOND
