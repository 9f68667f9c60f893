import hashlib
import json
from typing import Any


def digest_of(value: Any) -> str:
    """A name for a JSON value that does not depend on the order of its keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
