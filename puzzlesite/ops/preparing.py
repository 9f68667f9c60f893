"""What must be done before a site can answer.

Each step has a process of its own, which uses a second core and gives the compiler's memory back as it ends.
"""

from functools import partial

from django.core.management import CommandError, call_command

from puzzlesite.dictionaries.twins import bring_in_step
from puzzlesite.dictionaries.versions import load_built_in
from puzzlesite.ops.children import Child, family
from puzzlesite.ops.locks import alone
from solver.warmup import GAMES, WORDS, warm_up


def prepare_words() -> None:
    """The database, and the kernels that Target and the word finder need."""
    finish([Child("database's set-up", _set_up_database), _compiler(WORDS)])


def game_compilers() -> list[Child]:
    return [_compiler(half) for half in GAMES]


def finish(steps: list[Child]) -> None:
    with family() as children:
        children += steps
        for step in steps:
            step.process.join()
            if step.process.exitcode:
                raise CommandError(f"The {step.name} ended with status {step.process.exitcode}.")


def _compiler(modules: tuple[str, ...]) -> Child:
    return Child("compiler", partial(warm_up, modules))


def _set_up_database() -> None:
    with alone():
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        load_built_in()
        bring_in_step()
