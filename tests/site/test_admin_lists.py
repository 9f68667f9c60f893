import json

COUNT_QUERIES = """
import json
from django.contrib import admin
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from puzzlesite.accounts.models import User

def queries(path):
    with CaptureQueriesContext(connection) as made:
        assert client.get(path).status_code == 200
    return len(made)

client = Client(SERVER_NAME="localhost")
client.force_login(User.objects.get(username={name!r}))
models = [model._meta for model in admin.site._registry if model.objects.exists()]
lists = [f"/admin/{{model.app_label}}/{{model.model_name}}/" for model in models]
print(json.dumps({{path: queries(path) - queries(path + "?q=nothing-is-named-so") for path in lists}}))
"""


def test_no_list_in_the_admin_makes_a_query_for_a_row(site, tour):
    extra = json.loads(site.console(COUNT_QUERIES.format(name=tour.admin.name)))
    assert {"/admin/jobs/job/", "/admin/dictionaries/version/", "/admin/history/entry/"} <= extra.keys()
    assert {path: count for path, count in extra.items() if count > 0} == {}
