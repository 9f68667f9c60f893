"""Say of each stored opener search whether it is in hard mode."""

from typing import Any

from django.db import migrations

from puzzlesite.core.digests import digest_of

KIND = "opener-search"


def complete_params(apps: Any, _editor: Any) -> None:
    """A result is found by a digest of its params, so its key changes with them."""
    jobs, results = (apps.get_model("jobs", model).objects for model in ("Job", "StoredResult"))
    for pk, params in list(jobs.filter(kind=KIND).values_list("pk", "params")):
        jobs.filter(pk=pk).update(params={"hard": False} | params)
    for pk, params in list(results.filter(kind=KIND).values_list("pk", "params")):
        whole = {"hard": False} | params
        # Every search so far came from the first revision of its engine.
        results.filter(pk=pk).update(params=whole, key=digest_of([KIND, 1, whole]))


class Migration(migrations.Migration):
    dependencies = [("octordle", "0003_what_proofs_cover")]
    operations = [migrations.RunPython(complete_params, migrations.RunPython.noop)]
