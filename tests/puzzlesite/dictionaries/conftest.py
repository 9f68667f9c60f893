import pytest
from django.core.files.uploadedfile import SimpleUploadedFile


@pytest.fixture
def admin(api, staff):
    return api(staff)


@pytest.fixture
def send():
    def post(client, text, slug="club", **options):
        file = SimpleUploadedFile("list", text.encode() if isinstance(text, str) else text)
        return client.post(
            "/api/v1/dictionaries/", {"file": file, "slug": slug, **options}, format="multipart"
        )

    return post


@pytest.fixture
def upload(admin, send, run_jobs):
    """Uploads as staff, and gives the job once it has ended."""

    def finished(text, **options):
        reply = send(admin, text, **options)
        assert reply.status_code == 202, reply.json()
        run_jobs()
        return admin.get(reply["Location"]).json()

    return finished


@pytest.fixture
def words_of(admin):
    def exported(slug="club", **query):
        reply = admin.get(f"/api/v1/dictionaries/{slug}/export/", query, HTTP_ACCEPT="text/plain")
        return b"".join(reply.streaming_content).decode()

    return exported
