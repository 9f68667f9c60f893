from dataclasses import replace

from puzzlesite.jobs.kinds import KINDS
from puzzlesite.octordle.openers import searches


def use_first_revision(monkeypatch):
    """Searches are stored as they were before three words could be proven."""
    kind = replace(searches.SEARCH, revision=1)
    monkeypatch.setattr(searches, "SEARCH", kind)
    monkeypatch.setitem(KINDS, kind.name, kind)
