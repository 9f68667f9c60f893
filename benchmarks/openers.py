"""Opener searches on the original game's lists. Name the sections to run, or none for all of them."""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations, product

import numpy as np

from benchmarks.common import race, reference, word_list
from solver.lexicon import Wordbook
from solver.octordle.lists import WordLists
from solver.octordle.openers import Criteria, heuristic, kernels, opener_search, warm_up
from solver.octordle.openers.criteria import Pool
from solver.octordle.openers.ranking import NO_COST, Leader, best_of
from solver.octordle.openers.splitting import SplitSearch
from solver.octordle.openers.triples import TripleSearch
from solver.search import Json
from tests.sites import Site

SPLITS = ("words_left", "entropy")
COVERAGE_SECONDS = 0.1
PAIR_SECONDS = 55
SECOND_WORKER = 1.7
# The best three words by each measure, and the seconds that two workers may take to prove it.
TRIPLES = {"words_left": ("GINCH ROBED SPALT 1.4173", 600), "entropy": ("BLIST DANCE MORPH 10.8344", 1_800)}
LONGER = 3


@cache
def book(name: str) -> Wordbook:
    return Wordbook.build(word_list(name))


def lists(guesses: str) -> WordLists:
    return WordLists(book("octordle-answers"), book(guesses))


def run(guesses: str, criteria: Criteria) -> Json:
    return opener_search(lists(guesses), criteria).run()


def described(opener: Json) -> str:
    return f"{' '.join(opener['words']).upper()} {round(opener['score'], 4)}"


def leader(result: Json) -> str:
    return described(result["openers"][0])


def coverage() -> bool:
    """From two open dictionaries to the ranking."""
    asked = [("octordle-allowed", 3), ("octordle-answers", 3), ("octordle-all", 4), ("octordle-all", 5)]
    searches = [partial(run, guesses, Criteria(size)) for guesses, size in asked]
    times = race(*searches)
    for (guesses, size), search, seconds in zip(asked, searches, times, strict=True):
        result = search()
        print(f"{size} of {guesses}: {seconds * 1000:.0f} ms, {result['count']:,} openers, {leader(result)}")
    return times[0] < COVERAGE_SECONDS


def through_the_site(workers: int, asked: list[tuple[int, str]]) -> list[tuple[float, Json]]:
    """Each search's time from the request to the result, on a fresh site."""
    timed = []
    with tempfile.TemporaryDirectory() as folder, Site(folder, workers) as site:
        admin = site.user(staff=True)
        names = {"answer_list": "octordle-answers", "guess_list": "octordle-all"}
        for name in names.values():
            admin.upload(name, reference(f"words/{name}.txt").read_bytes())
        for size, objective in asked:
            start = time.perf_counter()
            reply = admin.post(
                "octordle/opener-searches/", json={"size": size, "objective": objective} | names
            )
            job = reply.json()
            while job["state"] in ("queued", "running"):
                time.sleep(0.2)
                job = admin.job(job)
            seconds, result = time.perf_counter() - start, job["result"]
            print(f"{workers} worker(s), {size} words by {objective}: {seconds:.1f} s, {leader(result)}")
            timed.append((seconds, result))
    return timed


def workers() -> bool:
    """Pairs with one worker and with two."""
    pairs = [(2, objective) for objective in SPLITS]
    alone = through_the_site(1, pairs)
    together, met = through_the_site(2, pairs), True
    for objective, (slow, expected), (quick, result) in zip(SPLITS, alone, together, strict=True):
        print(f"Pairs by {objective}: two workers are {slow / quick:.2f} times as fast as one")
        met &= (
            result == expected and result["proven"] and quick < PAIR_SECONDS and slow / quick >= SECOND_WORKER
        )
    return met


def triples() -> bool:
    """The proofs of the best three words, with two workers."""
    met, timed = True, through_the_site(2, [(3, objective) for objective in TRIPLES])
    for (best, most_seconds), (seconds, result) in zip(TRIPLES.values(), timed, strict=True):
        print(f"Proven: {result['proven']}. {'; '.join(map(described, result['openers']))}")
        met &= result["proven"] and leader(result) == best and seconds < most_seconds
    return met


def every_triple(search: SplitSearch) -> list[Leader]:
    """The best by colouring every answer for every triple, with nothing skipped."""
    table, leaders = search.palette.table(slice(None)), []
    for first, second in combinations(range(len(table) - 1), 2):
        costs = kernels.split_costs(
            table[second + 1 :], *search.after([first, second]), search.steps, NO_COST
        )
        thirds = np.argsort(costs, kind="stable")[: search.criteria.limit].tolist()
        leaders += [[int(costs[third]), first, second, second + 1 + third] for third in thirds]
    return best_of(leaders, search.criteria.limit)


def brute_force() -> bool:
    """The top ten of 300 random guesses by each search, beside that of all 4,455,100 triples."""
    met = True
    for seed, objective in enumerate(SPLITS):
        guesses = random.Random(seed).sample(word_list("octordle-all"), 300)
        pool = Pool(WordLists(book("octordle-answers"), Wordbook.build(guesses)), Criteria(3, objective))
        search, proof = heuristic.HeuristicSearch(pool), TripleSearch(pool)
        best = every_triple(search)
        expected = [[pool.words[word] for word in words] for _cost, *words in best]
        # The proof is told only the cost to reach, by a made-up opener, so it must find every one itself.
        told = {"leaders": [[best[-1][0] + 1, 0, 0, n] for n in range(len(best))], "shares": [1, 1]}
        same = {
            "heuristic": [opener["words"] for opener in search.run()["openers"]] == expected,
            "proof": proof.run_part(1, told)["leaders"] == best,
        }
        print(f"By {objective}, the top ten are the same: {same}")
        met &= all(same.values())
    return met


def seeds() -> bool:
    """The heuristic's top ten, beside those of longer searches from other seeds."""
    met = True
    for seed, (size, objective) in enumerate(product((3, 4), reversed(SPLITS)), 1):
        start = time.process_time()
        usual = heuristic.HeuristicSearch(Pool(lists("octordle-all"), Criteria(size, objective))).run()
        print(f"{size} words by {objective}: {leader(usual)} in {time.process_time() - start:.0f} CPU-s")
        pool = Pool(lists("octordle-all"), Criteria(size, objective, seed=seed))
        longer = heuristic.HeuristicSearch(pool, effort=LONGER).run()
        print(f"  seed {seed}, {LONGER} times as long: {leader(longer)}; same top ten: {longer == usual}")
        met &= longer == usual
    return met


SECTIONS: dict[str, Callable[[], bool]] = {
    section.__name__: section for section in (coverage, workers, triples, brute_force, seeds)
}


def main() -> int:
    names = sys.argv[1:] or list(SECTIONS)
    if not set(names) <= SECTIONS.keys():
        sys.exit(f"The sections are {', '.join(SECTIONS)}.")
    warm_up()
    missed = [name for name in names if not SECTIONS[name]()]
    print(f"Missed: {', '.join(missed)}" if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
