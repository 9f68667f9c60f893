"""A client like those of `tests.sites`, for the site inside the test's own process."""

import traceback

import requests
from django import test
from django.db import transaction

from puzzlesite.accounts.models import User
from puzzlesite.accounts.services import create_token
from puzzlesite.jobs.models import UNFINISHED, Part
from puzzlesite.jobs.running import run_part
from tests.sites import PASSWORD, Client


class Transport(requests.adapters.BaseAdapter):
    def __init__(self):
        self.django = test.Client(raise_request_exception=False)

    def send(self, request, **_options):
        self.django.cookies.clear()
        headers = dict(request.headers)
        cookies = {"HTTP_COOKIE": headers.pop("Cookie", "")}
        answer = self.django.generic(
            request.method,
            request.path_url,
            request.body or b"",
            headers.pop("Content-Type", ""),
            headers=headers,
            **cookies,
        )
        reply = requests.Response()
        reply.status_code, reply.encoding, reply.request = answer.status_code, "utf-8", request
        reply.headers.update(answer.headers)
        reply._content = answer.getvalue()
        if answer.exc_info:
            reply.reason = "".join(traceback.format_exception(*answer.exc_info, limit=-3))
        return reply


def credentials_of_new_user(name, staff):
    user = User.objects.create_user(name, password=PASSWORD, is_staff=staff, is_superuser=staff)
    browser = test.Client()
    browser.force_login(user)
    return create_token(user, "Tests")[1], browser.session.session_key


class InProcess(Client):
    """For a new user, or with no name for a guest. A job is run when it is asked after."""

    def __init__(self, name=None, staff=False):
        credentials = credentials_of_new_user(name, staff) if name else ()
        super().__init__("http://testserver", name, *credentials)
        self.mount("http://", Transport())

    def job(self, job):
        while part := Part.objects.filter(job=job["id"], job__state__in=UNFINISHED).order_by("pk").first():
            run_part(part.pk, "this test")
        return super().job(job)

    def rehearse(self, method, path, options):
        """The reply to a request whose writes are then undone. A page is asked for as by a browser."""
        signed_in = {"cookies": {"sessionid": self.session_id or ""}, "headers": {"Authorization": None}}
        with transaction.atomic():
            credentials = {} if path.startswith(("/api/", "/metrics")) else signed_in
            reply = self.request(method, path, allow_redirects=False, **credentials, **options)
            transaction.set_rollback(True)
        return reply
