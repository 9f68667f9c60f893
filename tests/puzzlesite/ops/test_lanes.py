import asyncio

import pytest

from puzzlesite.ops.web.lanes import Lanes


async def served_at_once(lanes, requests):
    served, done = [], asyncio.Event()

    async def serve(request):
        async with lanes.turn(*request):
            served.append(request)
            await done.wait()

    tasks = [asyncio.create_task(serve(request)) for request in requests]
    await asyncio.sleep(0)
    at_once = list(served)
    done.set()
    await asyncio.gather(*tasks)
    assert sorted(served) == sorted(requests)
    return at_once


@pytest.mark.parametrize(
    ("flood", "threads_taken", "other"),
    [
        ([("home", "", "/rack/")] * 50, 1, ("home", "", "/target/")),
        ([("home", "", f"/{n}/") for n in range(50)], 2, ("home", "ann", "/target/")),
        ([("home", f"forged {n}", f"/{n}/") for n in range(50)], 3, ("club", "", "/target/")),
    ],
)
def test_a_flood_waits_behind_itself_and_leaves_a_thread_for_others(flood, threads_taken, other):
    lanes = Lanes(threads=4)
    assert asyncio.run(served_at_once(lanes, [*flood, other])) == [*flood[:threads_taken], other]
    assert not lanes.open
