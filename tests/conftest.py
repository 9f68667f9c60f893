import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The folder of reference data, which is not part of the project."""
    folder = os.environ.get("PUZZLESITE_REFERENCE_DATA")
    if not folder:
        pytest.skip("PUZZLESITE_REFERENCE_DATA is not set")
    return Path(folder)
