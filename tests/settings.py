"""The real settings, pointed at a scratch folder and, if asked, at a PostgreSQL started for this run."""

import atexit
import gc
import os
import shutil
import tempfile
from pathlib import Path

from tests.servers import Postgres

# At the usual 700, an eighth of the tests' time goes to searching for cycles.
gc.set_threshold(50_000)

scratch = Path(tempfile.mkdtemp(prefix="puzzlesite-tests-"))
atexit.register(shutil.rmtree, scratch, ignore_errors=True)

# Never a developer's own database or broker.
for name in ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "EMAIL_URL", "NUM_PROXIES", "PUZZLESITE_HTTPS"):
    os.environ.pop(name, None)
os.environ.update(PUZZLESITE_DATA=str(scratch), PUZZLESITE_RATE_LIMITS="off")
# NumPy's own threads would only spin, on cores that other tests are using.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
from solver._kernel_cache import kernels_home  # noqa: E402

# The user's own kernels, even for a site that a test gives another home.
os.environ.setdefault("NUMBA_CACHE_DIR", str(kernels_home()))

if os.environ.get("PUZZLESITE_TEST_DATABASE") == "postgresql":
    POSTGRES = Postgres()
    atexit.register(POSTGRES.stop)
    os.environ["DATABASE_URL"] = POSTGRES.new_database()

from tests.repeatable.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each test client would begin by listing every static file.
WHITENOISE_AUTOREFRESH = True
