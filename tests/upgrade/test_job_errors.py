import json

import pytest

# Some would mean something else if they were read as JSON.
ERRORS = ["", '""', "12", "null", "The file is empty.", 'A "quoted" \\ þ.']
STORE_AND_MIGRATE = f"""
import json
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from puzzlesite.jobs.models import Job

old = MigrationExecutor(connection).migrate([("jobs", "0003_engine_revisions")]).apps.get_model("jobs", "Job")
made = [old.objects.create(kind="old", params=[], error=error) for error in {ERRORS!r}]
made[0].parts.create(number=0, due_at=made[0].created_at)
MigrationExecutor(connection).migrate([("jobs", "0004_error_as_message")])
print(json.dumps([Job.objects.values_list("error", flat=True).get(pk=job.pk) for job in made]))
"""


@pytest.mark.database
def test_the_errors_that_an_earlier_release_stored_read_as_they_were(new_site):
    assert json.loads(new_site(workers=0, empty=True).python(STORE_AND_MIGRATE)) == ERRORS
