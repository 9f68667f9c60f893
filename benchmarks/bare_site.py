"""Django with one view and nothing else, as the load benchmark's yardstick."""

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import path

settings.configure(ROOT_URLCONF=__name__, ALLOWED_HOSTS=["127.0.0.1"], NUM_PROXIES=0)
urlpatterns = [path("api/v1/", lambda _request: HttpResponse("ok"))]
application = get_wsgi_application()
