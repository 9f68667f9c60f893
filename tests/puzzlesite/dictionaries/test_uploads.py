import gzip

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from puzzlesite.dictionaries import imports
from puzzlesite.dictionaries.models import Dictionary
from puzzlesite.jobs.models import Job
from solver.wordlists.options import Limits

CLUB = "/api/v1/dictionaries/club/"


def test_an_upload_goes_live_with_its_report(upload, api):
    report = upload(gzip.compress(b"Club words\ncat\ndog's\nemu"), name="Our club")["result"]
    assert (report["word_count"], report["version"], report["published"]) == (2, 1, True)
    assert report["dropped"][1]["examples"] == [{"line": 3, "entry": "dog's"}]
    assert report["borrowed"] == ["frequencies", "definitions", "inflections"]
    shown = api().get(CLUB).json()
    assert (shown["name"], shown["language"], shown["word_count"]) == ("Our club", "english", 2)


def test_every_option_reaches_the_reader(upload, words_of):
    file = "en;ru\ncat;Кот\nox;бык\nelephant;слон\nhedgehog;ёж".encode("cp1251")
    options = {"capitalised": "keep", "min_length": 3, "max_length": 3, "encoding": "cp1251", "column": "ru"}
    upload(file, language="other", **options)
    upload('answers = ["cigar", "rebut"]; allowed = ["aahed", "aalii"];', slug="game", list="answers")
    assert (words_of(), words_of("game")) == ("бык\nкот\n", "cigar\nrebut\n")


def test_a_known_slug_gets_a_new_version_and_keeps_its_language(upload, api):
    upload("ást\neðla", language="icelandic")
    report = upload("ást\nþorn\næði", language="english")["result"]
    assert report["changes"] == {
        "since": 1,
        "added_count": 2,
        "added": ["þorn", "æði"],
        "removed_count": 1,
        "removed": ["eðla"],
    }
    assert "read as Icelandic" in report["notes"][0]
    assert api().get(CLUB).json()["version"] == 2


def test_the_old_version_answers_until_a_preview_is_published_and_after_a_rollback(upload, admin, words_of):
    upload("cat")
    upload("dog", publish="false")
    assert (words_of(), words_of(version=2)) == ("cat\n", "dog\n")
    assert admin.post(f"{CLUB}versions/2/publish/").json()["live"]
    assert words_of() == "dog\n"
    admin.post(f"{CLUB}versions/1/publish/")
    assert words_of() == "cat\n"
    assert [(v["version"], v["live"]) for v in admin.get(f"{CLUB}versions/").json()["results"]] == [
        (2, False),
        (1, True),
    ]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"\n\n", "empty"),
        (bytes(range(256)), "binary"),
        (gzip.compress(b"dog\n" * 99, mtime=0)[:-9], "cut off"),
        ("a:2_b:0\na:1_b:0", "cycle"),
        ("кот\nпёс", "alphabet"),
        ("dog,chien\ncat,chat\nbird,oiseau", "column option"),
        (
            '[{"\\ud800\\u0000": "cat", "b": "chat"}, {"\\ud800\\u0000": "dog", "b": "chien"}]',
            "column option",
        ),
    ],
)
def test_a_refused_file_names_the_cause_and_leaves_the_live_version(upload, words_of, file, cause):
    upload("cat")
    job = upload(file)
    assert job["state"] == "failed"
    assert cause in job["error"]
    assert (words_of(), Dictionary.objects.get(slug="club").versions.count()) == ("cat\n", 1)


@pytest.mark.parametrize(
    "option",
    [
        {"slug": "a b"},
        {"language": "latin"},
        {"capitalised": "no"},
        {"max_length": 1},
        {"encoding": "x"},
        {"list": "x"},
    ],
)
def test_a_bad_option_is_refused_before_any_job(admin, send, option):
    reply = send(admin, "cat", **option)
    assert (reply.status_code, [reply.json()["errors"][0]["attr"]]) == (400, list(option))
    assert not Job.objects.exists()


def test_a_file_past_the_limit_is_refused_before_it_is_stored(admin, send, monkeypatch):
    monkeypatch.setattr(imports, "LIMITS", Limits(size=5))
    assert "is the limit" in send(admin, "cat dog").json()["errors"][0]["detail"]


def test_two_first_uploads_in_different_languages_do_not_mix(admin, send, run_jobs):
    send(admin, "cat")
    second = send(admin, "ást", language="icelandic")
    run_jobs()
    assert "another language" in admin.get(second["Location"]).json()["error"]


def test_a_text_graph_export_imports_again(upload, words_of):
    upload("bat bats be bee hat hats")
    upload(words_of(**{"as": "dawg-text"}), slug="copy")
    assert words_of("copy") == words_of()


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("post", "/api/v1/dictionaries/"),
        ("get", f"{CLUB}export/?as=words"),
        ("get", f"{CLUB}export/?as=dawg-text"),
        ("patch", CLUB),
        ("delete", CLUB),
        ("get", f"{CLUB}versions/"),
        ("post", f"{CLUB}versions/"),
        ("get", f"{CLUB}versions/1/"),
        ("post", f"{CLUB}versions/1/publish/"),
        ("delete", f"{CLUB}versions/1/"),
        ("patch", "/api/v1/site/defaults/"),
    ],
)
def test_only_staff_upload_export_or_change(api, alice, add_dictionary, method, path):
    add_dictionary("club", ["cat"])
    assert [getattr(api(user), method)(path).status_code for user in (None, alice)] == [401, 403]


def test_the_format_option_reaches_the_reader(api, staff, run_jobs):
    client, file = api(staff), SimpleUploadedFile("club.txt", b"qi life force\nza pizza pie\n")
    asked = {"file": file, "slug": "club", "format": "definitions"}
    job = client.post("/api/v1/dictionaries/", asked, format="multipart")["Location"]
    run_jobs()
    assert client.get(job).json()["result"]["sample"] == ["qi", "za"]
