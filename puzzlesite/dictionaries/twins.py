"""The two built-in dictionaries, which share every word that an admin adds to either or removes from it.

Otherwise the judge, which uses one, could allow a word that Scrabble, which uses the other, does not.
"""

from django.db.models import F

from puzzlesite.accounts.models import User
from puzzlesite.dictionaries import books, revisions, versions
from puzzlesite.dictionaries.models import BUILT_IN, Dictionary, Version
from solver.wordlists.revising import compare

# For each word that an admin has ruled on, whether it is valid.
Rulings = dict[str, bool]


def publish(user: User, version: Version, replacing: int | None = None) -> Version:
    """Publish a preview or roll back, and give the version that is then live.

    What a roll-back undoes in one built-in list, it undoes in both. A new release keeps the rulings.
    """
    before = Dictionary.objects.get(pk=version.dictionary_id).live
    published = versions.publish(version, replacing)
    if not (before and before.is_built_in_list and published.is_built_in_list):
        return _share_rulings(user, published)
    twin = versions.twin_of(published)
    is_new_release = version.built_in and not version.published
    withdrawn = set() if is_new_release else _rulings(before).keys() - _rulings(published).keys()
    kept = {word: valid for word, valid in _rulings(twin, before).items() if word not in withdrawn}
    if twin and not _follow_release(twin, before, published):
        undone = {word: not valid for word, valid in _rulings(twin).items() if word in withdrawn}
        _apply(user, twin, undone, alone=True)
    return _share_rulings(user, published, kept)


def bring_in_step() -> None:
    """Give each list the words that were added to the other alone, or removed from it alone."""
    english = Version.objects.filter(pk__in=Dictionary.objects.named(BUILT_IN).values("live")).first()
    if english and (twin := versions.twin_of(english)):
        _share_rulings(None, max(english, twin, key=lambda version: version.pk))


def _follow_release(twin: Version, before: Version, after: Version) -> bool:
    """If the one list has moved to another release's words, move its twin too. True if it was moved."""
    then, now = (_shipped(version).source for version in (before, after))
    release = twin.dictionary.versions.filter(built_in=True, source=now).first()
    return bool(release and then != now and versions.publish(release))


def _share_rulings(user: User | None, leader: Version, kept: Rulings | None = None) -> Version:
    """Where the two have ruled differently on a word, the leader's ruling stands. Gives its live version."""
    if leader.is_built_in_list:
        _apply(user, leader, (kept or {}) | _rulings(versions.twin_of(leader), leader))
    return Version.objects.get(dictionary=leader.dictionary, dictionary__live=F("pk"))


def _rulings(*lists: Version | None) -> Rulings:
    """How these differ from the lists that they came from. A later one has the last word."""
    rulings: Rulings = {}
    for version in filter(None, lists):
        if version.revises_built_in:
            then, now = (books.wordbook(each) for each in (_shipped(version), version))
            rulings |= dict.fromkeys(compare(then.sure, now.sure, shown=None).added, True)
            rulings |= dict.fromkeys(compare(then.lexicon, now.lexicon, shown=None).removed, False)
    return rulings


def _shipped(version: Version) -> Version:
    """The release's list that it comes from. Only its report says so, if a revision is stored whole."""
    while version.revises_built_in:
        version = version.dictionary.versions.get(number=version.report["changes"]["since"])
    return version


def _apply(user: User | None, live: Version, rulings: Rulings, *, alone: bool = False) -> None:
    add, remove = ([word for word in rulings if rulings[word] is valid] for valid in (True, False))
    if rulings and revisions.changed_by(live, add, remove, alone=alone):
        revisions.revise(user, live.dictionary.slug, add, remove, alone=alone)
