"""Settings. Whatever an operator may change comes from the environment: see docs/operators.md."""

import os
import ssl
from pathlib import Path
from typing import Any

import django_stubs_ext
import environ
import platformdirs
from csp.constants import NONE, SELF

from puzzlesite import datafolder

django_stubs_ext.monkeypatch()
env = environ.Env()
# An empty value means the default, since that is how Docker Compose passes on a variable that is not set.
env.ENVIRON = {name: value for name, value in os.environ.items() if value}

PACKAGE = Path(__file__).resolve().parent
# A wheel has templates, static files and translations inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = (
    Path(env.str("PUZZLESITE_DATA", "") or platformdirs.user_data_dir("puzzlesite")).expanduser().resolve()
)
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
CACHE_DIR = DATA_DIR / "cache"
datafolder.make_room_for_kernels(CACHE_DIR)

DEBUG = env.bool("PUZZLESITE_DEBUG", False)
SECRET_KEY = os.environ.get("SECRET_KEY") or datafolder.secret_key(DATA_DIR)
ALLOWED_HOSTS = [*env.list("ALLOWED_HOSTS", default=[]), "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = env.list("CSRF_TRUSTED_ORIGINS", default=[])
NUM_PROXIES = env.int("NUM_PROXIES", 0)
REDIS_URL = env.str("REDIS_URL", "")

INSTALLED_APPS = [
    "puzzlesite.ops",
    "puzzlesite.today",
    "puzzlesite.clubs",
    "puzzlesite.screenshots",
    "puzzlesite.mistakes",
    "puzzlesite.languages",
    "puzzlesite.target",
    "puzzlesite.scrabble",
    "puzzlesite.octordle",
    "puzzlesite.finder",
    "puzzlesite.daily",
    "puzzlesite.study",
    "puzzlesite.reports",
    "puzzlesite.history",
    "puzzlesite.dictionaries",
    "puzzlesite.jobs",
    "puzzlesite.accounts",
    "puzzlesite.core",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "allauth",
    "allauth.account",
    "corsheaders",
    "csp",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "drf_standardized_errors",
    "knox",
    "rest_framework",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "puzzlesite.core.limits.LimitsMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "puzzlesite.accounts.timezones.time_zone_middleware",
    "puzzlesite.accounts.languages.language_middleware",
    "puzzlesite.accounts.owners.guest_middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "puzzlesite.ops.early.TooEarlyMiddleware",
    "puzzlesite.core.scripted.ScriptedMiddleware",
    "puzzlesite.accounts.repeats.RepeatsMiddleware",
]

ROOT_URLCONF = "puzzlesite.urls"
WSGI_APPLICATION = "puzzlesite.wsgi.application"
CSRF_FAILURE_VIEW = "puzzlesite.core.errors.csrf_failure"
TIME_ZONE = "UTC"

# Translations

LANGUAGE_CODE = "en-gb"
# Each is named in its own words, for someone who cannot read the page that they are on.
LANGUAGES = [
    ("en-gb", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("is", "Íslenska"),
    ("nl", "Nederlands"),
    ("sv", "Svenska"),
]
TRANSLATIONS = ASSETS / "locale"
COMPILED_TRANSLATIONS = CACHE_DIR / "locale"
LOCALE_PATHS = [COMPILED_TRANSLATIONS]

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "django.contrib.humanize.templatetags.humanize",
                "puzzlesite.core.templatetags.components",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "puzzlesite.core.pages.preferences",
            ],
        },
    }
]
# Not in a cookie, which would be lost with the reply that set it.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
FORM_RENDERER = "puzzlesite.core.forms.Renderer"
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True

# Database and cache

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "puzzlesite.sqlite3"}
if env.str("DATABASE_URL", ""):
    database = env.db("DATABASE_URL")
if "sqlite" in database["ENGINE"]:
    # Only all three together keep several processes from lock errors.
    database["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
DATABASES = {"default": database | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}

# The cache holds attempts to sign in and nothing else, so it must be shared and may be lost.
cache: dict[str, Any] = {
    "BACKEND": "django.core.cache.backends.db.DatabaseCache",
    "LOCATION": "sign_in_attempts",
    "OPTIONS": {"MAX_ENTRIES": 10_000},
}
if REDIS_URL:
    cache = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_timeout": 0.5, "socket_connect_timeout": 0.5},
    }
CACHES = {"default": cache}

# Limits

RATE_LIMITS = env.bool("PUZZLESITE_RATE_LIMITS", True)
REQUEST_RATE = env.str("PUZZLESITE_REQUEST_RATE", "600/minute")
CPU_SECONDS = env.float("PUZZLESITE_CPU_SECONDS", 15)
JOB_QUOTA = 5
DATA_UPLOAD_MAX_MEMORY_SIZE = 1 << 20
# Room for the most pictures that can be sent, so that none is ever written to a named file.
FILE_UPLOAD_MAX_MEMORY_SIZE = 81 << 20

# Jobs

JOB_LEASE_SECONDS = env.float("PUZZLESITE_JOB_LEASE", 30)
CELERY_IMPORTS = ["puzzlesite.jobs.worker"]
CELERY_ACCEPT_CONTENT = ["json"]
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_TIME_LIMIT = 20 * 60
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
# In kB. A process that has built a huge dictionary is replaced, which gives its memory back.
CELERY_WORKER_MAX_MEMORY_PER_CHILD = 600_000
# Where pool processes are spawned, each must first import the whole site.
CELERY_WORKER_PROC_ALIVE_TIMEOUT = 120
CELERY_WORKER_ENABLE_REMOTE_CONTROL = bool(REDIS_URL)
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_URL = REDIS_URL or "filesystem://localhost"
if REDIS_URL.startswith("rediss://"):
    # Left to itself, Kombu accepts any certificate.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
CELERY_BROKER_TRANSPORT = None if REDIS_URL else "puzzlesite.jobs.transport:Transport"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = (
    # Without these, a send to a frozen Redis blocks for good.
    {"socket_timeout": 2, "socket_connect_timeout": 1, "max_retries": 0}
    if REDIS_URL
    else {"folder": str(DATA_DIR / "queue")}
)

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "allauth.account.auth_backends.AuthenticationBackend",
    "puzzlesite.accounts.adapter.NamesakeBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
# Where these two are empty, staff choose. `env` would take a name that starts with $ for another variable.
SITE_NAME = " ".join(os.environ.get("PUZZLESITE_NAME", "").split())
SIGNUP = env.str("PUZZLESITE_SIGNUP", "")
ACCOUNT_ADAPTER = "puzzlesite.accounts.adapter.Adapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_FORMS = {
    "signup": "puzzlesite.accounts.forms.SignupForm",
    "change_password": "puzzlesite.accounts.forms.ChangePasswordForm",
    "reset_password": "puzzlesite.accounts.forms.ForgottenPasswordForm",
    "reset_password_from_key": "puzzlesite.accounts.forms.ResetPasswordForm",
}
# `accounts.emails` sends the link at sign-up, so that a mail server in trouble keeps nobody out.
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_CONFIRMATION_AUTHENTICATED_REDIRECT_URL = "/account/email/"
# A family may share an address, and to refuse the second account would reveal the first.
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_RATE_LIMITS: dict[str, str] | bool = {} if RATE_LIMITS else False
KNOX_TOKEN_MODEL = "accounts.Token"
REST_KNOX = {"TOKEN_TTL": None}
SENDS_MAIL = bool(env.str("EMAIL_URL", ""))
vars().update(env.email_url_config(env.str("EMAIL_URL", "") or "dummymail://"))
EMAIL_TIMEOUT = 5
DEFAULT_FROM_EMAIL = env.str("DEFAULT_FROM_EMAIL", "puzzlesite@localhost")

# API

REST_FRAMEWORK = {
    # Tokens first, or a request with no credentials gets 403 instead of 401.
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "puzzlesite.accounts.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["puzzlesite.core.limits.RequestRate"],
    "DEFAULT_PARSER_CLASSES": [
        "puzzlesite.core.api.JSONParser",
        "rest_framework.parsers.FormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["puzzlesite.core.api.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "puzzlesite.core.api.AlwaysJSON",
    "DEFAULT_PAGINATION_CLASS": "puzzlesite.core.api.Pagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "PAGE_SIZE": 100,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
DRF_STANDARDIZED_ERRORS = {"EXCEPTION_HANDLER_CLASS": "puzzlesite.core.api_errors.ExceptionHandler"}
SPECTACULAR_SETTINGS = {
    "TITLE": "Puzzlesite API",
    "DESCRIPTION": "Play, solve and study Wordle, Spelling Bee, Scrabble and similar word games.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    # Deep links would put a link inside each button, which screen readers cannot reach.
    "SWAGGER_UI_SETTINGS": {"deepLinking": False},
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    # Enums stay inline, so fields of one name with different choices cannot clash.
    "POSTPROCESSING_HOOKS": ["puzzlesite.core.schema.add_errors"],
}
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_EXPOSE_HEADERS = ["Location", "Retry-After"]

# Security

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
if env.bool("PUZZLESITE_HTTPS", False):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
if NUM_PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"()": "puzzlesite.core.logs.Formatter", "fmt": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
