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
from solver.search import Json
from tests.sites import Site

SPLITS = ("words_left", "entropy")
COVERAGE_SECONDS = 0.1
PAIR_SECONDS = 55
SECOND_WORKER = 1.7
TRIPLE_SECONDS = 300
TRIPLE_BITS = 10.8114
LONGER = 3


@cache
def book(name: str) -> Wordbook:
    return Wordbook.build(word_list(name))


def lists(guesses: str) -> WordLists:
    return WordLists(book("octordle-answers"), book(guesses))


def run(guesses: str, criteria: Criteria) -> Json:
    return opener_search(lists(guesses), criteria).run()


def leader(result: Json) -> str:
    best = result["openers"][0]
    return f"{' '.join(best['words']).upper()} {round(best['score'], 4)}"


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
    """Pairs with one worker and with two, and three words with two."""
    pairs = [(2, objective) for objective in SPLITS]
    alone = through_the_site(1, pairs)
    *together, (triple_seconds, triple) = through_the_site(2, [*pairs, (3, "entropy")])
    met = triple_seconds < TRIPLE_SECONDS and triple["openers"][0]["score"] >= TRIPLE_BITS
    for objective, (slow, expected), (quick, result) in zip(SPLITS, alone, together, strict=True):
        print(f"Pairs by {objective}: two workers are {slow / quick:.2f} times as fast as one")
        met &= (
            result == expected and result["proven"] and quick < PAIR_SECONDS and slow / quick >= SECOND_WORKER
        )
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
    """The heuristic's top ten of 300 random guesses, beside that of all 4,455,100 triples."""
    met = True
    for seed, objective in enumerate(SPLITS):
        guesses = random.Random(seed).sample(word_list("octordle-all"), 300)
        pool = Pool(WordLists(book("octordle-answers"), Wordbook.build(guesses)), Criteria(3, objective))
        search = heuristic.HeuristicSearch(pool)
        result = search.run()
        expected = [[pool.words[word] for word in words] for _cost, *words in every_triple(search)]
        same = [opener["words"] for opener in result["openers"]] == expected
        print(f"By {objective}: {leader(result)}; the top ten are {'the same' if same else 'DIFFERENT'}")
        met &= same
    return met


def seeds() -> bool:
    """The default search's top ten, beside those of longer searches from other seeds."""
    met = True
    for seed, (size, objective) in enumerate(product((3, 4), reversed(SPLITS)), 1):
        start = time.process_time()
        usual = run("octordle-all", Criteria(size, objective))
        print(f"{size} words by {objective}: {leader(usual)} in {time.process_time() - start:.0f} CPU-s")
        pool = Pool(lists("octordle-all"), Criteria(size, objective, seed=seed))
        longer = heuristic.HeuristicSearch(pool, effort=LONGER).run()
        print(f"  seed {seed}, {LONGER} times as long: {leader(longer)}; same top ten: {longer == usual}")
        met &= longer == usual
    return met


SECTIONS: dict[str, Callable[[], bool]] = {
    section.__name__: section for section in (coverage, workers, brute_force, seeds)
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
