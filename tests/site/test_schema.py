"""The API against its own schema."""

import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import call_command

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_the_schema_is_valid_and_describes_every_view(db, tmp_path):
    call_command("spectacular", "--fail-on-warn", "--validate", file=tmp_path / "schema.yaml")
    assert "/api/v1/target/solve/" in (tmp_path / "schema.yaml").read_text()


@pytest.fixture(scope="module")
def admin(new_site):
    """Of a site with no worker, so that the searches asked for are never run."""
    with new_site(workers=0) as site:
        yield site.user(staff=True)


def test_schemathesis_finds_no_fault_and_no_reply_outside_the_schema(admin, tmp_path):
    command = [
        Path(sys.executable).with_name("schemathesis"),
        *(
            "run",
            f"{admin.url}/api/v1/schema/",
            "--header",
            f"Authorization: {admin.headers['Authorization']}",
        ),
        *("--checks", CHECKS, "--phases", "fuzzing", "--max-examples", "15", "--seed", "1"),
        *("--exclude-name", "DELETE /api/v1/me/tokens/{token_key}/", "--exclude-name", "DELETE /api/v1/me/"),
        *("--exclude-path-regex", "/events/$"),  # Their replies stay open for minutes.
        *("--generation-database", "none", "--suppress-health-check", "all", "--no-color"),
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
