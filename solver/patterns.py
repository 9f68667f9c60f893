"""Pieces of regular expressions."""


def possessive(group: str, times: str = "*") -> str:
    """The group, repeated as often as it can be and never given back, which keeps a search quick.

    Before 3.11.5, as on Debian 12, Python goes on from the middle of a repeat that failed. A last choice
    that never matches puts it back at the repeat's start.
    """
    return f"(?:{group}|(?!)){times}+"
