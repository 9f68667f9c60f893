import pytest
from django.db import transaction

from puzzlesite.accounts.models import User
from tests.site.in_process import InProcess
from tests.tour import Tour


@pytest.fixture(scope="module")
def stored(django_db_setup, django_db_blocker):
    """A tour whose admin is not the only one, and so may leave."""
    with django_db_blocker.unblock(), transaction.atomic():
        User.objects.create_superuser("deputy")
        yield Tour(InProcess("admin", staff=True), InProcess("friend"))
        transaction.set_rollback(True)
