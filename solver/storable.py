"""Text that any database will take."""

import re

UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# Python keeps a name's stray bytes as these halves of characters. As letters they can be read and typed.
STRAY_BYTES = {chr(0xDC00 + byte): chr(byte) for byte in range(0x80, 0x100)}


def storable(text: str) -> str:
    """A file's name or an escape in it can make a NUL or half a character, which no database takes."""
    return UNSTORABLE.sub(lambda found: STRAY_BYTES.get(found[0], "\N{REPLACEMENT CHARACTER}"), text)
