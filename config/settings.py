"""All settings, read from the environment. docs/settings.md explains those that hosts set."""

import os
import re
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from corsheaders.defaults import default_headers
from csp.constants import NONE, SELF
from platformdirs import user_data_path

from config import environment as env
from config import logs, time_zones

django_stubs_ext.monkeypatch()  # Lets annotations such as ModelAdmin[Word] run.
time_zones.ignore_system_files()

_PACKAGE = Path(__file__).resolve().parent
# An installed wheel has the templates, static files and translations inside this package.
_IS_INSTALLED = (_PACKAGE / "templates").is_dir()
_ASSETS = _PACKAGE if _IS_INSTALLED else _PACKAGE.parent

# The site

DATA_DIR = env.data_folder(
    "WORDHALL_DATA_DIR", user_data_path("wordhall") if _IS_INSTALLED else _ASSETS / "data"
)
SECRET_KEY = env.secret_key("WORDHALL_SECRET_KEY", DATA_DIR)
DATABASES = {"default": env.database("DATABASE_URL", DATA_DIR / "wordhall.sqlite3")}
DEBUG = env.flag("WORDHALL_DEBUG", False)
SITE_NAME = env.text("WORDHALL_SITE_NAME", "Wordhall")
CONTACT = env.text("WORDHALL_CONTACT")
TIME_ZONE = env.time_zone("WORDHALL_TIME_ZONE")
REQUIRE_LOGIN = env.flag("WORDHALL_REQUIRE_LOGIN", False)
SIGNUPS_OPEN = env.flag("WORDHALL_SIGNUPS_OPEN", True)
NIGHTLY_BACKUPS = env.flag("WORDHALL_NIGHTLY_BACKUPS", True)
# The settings page cannot change these.
SET_IN_ENVIRONMENT = {name for name in os.environ if env.text(name)}

# Addresses

HTTPS_ORIGIN = env.https_origin("WORDHALL_HTTPS_ORIGIN")
SUB_PATH = urlsplit(HTTPS_ORIGIN).path  # Such as "/words". HTTPS_ORIGIN ends with it.
FORCE_SCRIPT_NAME = SUB_PATH or None
NAMED_HOSTS = env.hosts("WORDHALL_ALLOWED_HOSTS")
if HTTPS_ORIGIN:
    NAMED_HOSTS.append(urlsplit(HTTPS_ORIGIN).hostname or "")
    CSRF_TRUSTED_ORIGINS = [HTTPS_ORIGIN.removesuffix(SUB_PATH)]
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [f"^{re.escape(f'{SUB_PATH}/healthz'[1:])}$"]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    # Below a path the domain is someone else's, so these two are not ours to ask for.
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = not SUB_PATH
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"] if SUB_PATH else []
else:
    # Over plain HTTP browsers ignore this header and log an error about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None
ALLOWED_HOSTS = [*NAMED_HOSTS, "localhost", "127.0.0.1", "[::1]"]
LISTEN_ADDRESS = ""  # `serve` fills this in.

COOKIE_PREFIX = env.cookie_prefix(SECRET_KEY, SUB_PATH)
SESSION_COOKIE_NAME = f"{COOKIE_PREFIX}session"
CSRF_COOKIE_NAME = f"{COOKIE_PREFIX}csrf"
MESSAGE_STORAGE = "accounts.cookies.MessageStorage"

API_PREFIXES = ("/api/", "/wordle/api/")
CORS_ALLOWED_ORIGINS = env.origins("WORDHALL_CORS_ORIGINS")
CORS_URLS_REGEX = f"^({'|'.join(API_PREFIXES)})"
# One existing client of the protocol sends this response header with its requests.
CORS_ALLOW_HEADERS = (*default_headers, "access-control-allow-origin")
CORS_EXPOSE_HEADERS = ["Retry-After"]

WEBHOOK_HOSTS = env.hosts_with_ports("WORDHALL_WEBHOOK_HOSTS")

# Mail

EMAIL_HOST = env.text("WORDHALL_SMTP_HOST")
_SMTP_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_SMTP_SECURITY = env.choice("WORDHALL_SMTP_SECURITY", "starttls", _SMTP_PORTS)
EMAIL_USE_TLS = _SMTP_SECURITY == "starttls"
EMAIL_USE_SSL = _SMTP_SECURITY == "tls"
EMAIL_PORT = env.number("WORDHALL_SMTP_PORT", _SMTP_PORTS[_SMTP_SECURITY])
EMAIL_HOST_USER = env.text("WORDHALL_SMTP_USER")
EMAIL_HOST_PASSWORD = env.text("WORDHALL_SMTP_PASSWORD")
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.text("WORDHALL_MAIL_FROM", "wordhall@localhost")

# Limits. Those per IP address are high, because a whole school may share one address.

HOURLY_LIMITS = {
    "signups_per_address": 600,
    "sso_logins_per_address": 3_000,
    "reset_mails_per_address": 200,
    "reset_mails_per_recipient": 5,
    "confirmations_per_member": 30,
    "wrong_secrets_per_card": 10,
    "roster_members_per_owner": 2_000,
    "reports_per_player": 20,
    "reports_per_address": 600,
    "challenges_per_address": 1_000,
    "reviews_per_address": 2_000,
    "set_saves_per_member": 300,
    "live_rounds_per_member": 100,
    "chat_tests_per_member": 30,
    "wrong_codes_per_browser": 30,
    "wrong_codes_per_address": 600,
    "api_logins_per_address": 6_000,
    "api_requests_per_account": env.number("WORDHALL_API_REQUESTS_PER_HOUR", 100_000),
}
MAX_API_BODY = 16 * 1024
MAX_FORM_BODY = 256 * 1024
MAX_ADMIN_BODY = DATA_UPLOAD_MAX_MEMORY_SIZE = 21 * 1024 * 1024  # A word file and its form.

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "accounts.backends.LoginBackend"]
PASSWORD_HASHERS = ["accounts.hashers.Argon2idHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
] + [{"NAME": "accounts.passwords.MaximumLengthValidator"}]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "today"
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_AGE = int(timedelta(days=365).total_seconds())
CSRF_FAILURE_VIEW = "config.errors.stale_form"

OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET = env.provider("WORDHALL_OIDC_")
OIDC_NAME = env.text("WORDHALL_OIDC_NAME") or urlsplit(OIDC_ISSUER).hostname or ""
OIDC_SIGNUPS = env.flag("WORDHALL_OIDC_SIGNUPS", False)
PASSWORD_LOGIN = env.flag("WORDHALL_PASSWORD_LOGIN", True)

AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
# Failures count per account and address, so that one pupil cannot lock out a whole class.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_USERNAME_CALLABLE = "accounts.backends.lockout_key"
AXES_HANDLER = "accounts.failed_logins.FailedLoginHandler"
AXES_LOCKOUT_CALLABLE = "config.errors.locked_out"
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False

# Languages of the interface, each named in itself. docs/translations.md says how to add one.

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("de", "Deutsch"),
    ("en", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("pt-br", "Português (Brasil)"),
    ("tr", "Türkçe"),
    ("ru", "Русский"),
]
LOCALE_PATHS = [_ASSETS / "locale"]
# Never set. Under Django's name, another site on this host could choose the language.
LANGUAGE_COOKIE_NAME = f"{COOKIE_PREFIX}language"

# Django

INSTALLED_APPS = [
    "config.time_zones.TimeZoneConfig",
    "config",
    "game",
    "accounts",
    "core",
    "config.admin.apps.WordhallAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "config.hosting.assets.AssetsConfig",
    "django.forms",
    "axes",
    "corsheaders",
    "django_countries",
    "django_htmx",
    "ninja",
]
MIDDLEWARE = [
    "config.sub_path.SubPathMiddleware",
    "config.middleware.ProxyAddressMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "accounts.languages.LanguageMiddleware",
    "config.middleware.RequestLimitsMiddleware",
    "accounts.old_cookies.OldCookiesMiddleware",
    "core.double_submits.DoubleSubmitMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "accounts.middleware.VisitorMiddleware",
    "core.middleware.SiteTimeZoneMiddleware",
    "config.middleware.LargeUploadMiddleware",
    "config.middleware.RefusalMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DEFERRED_TIME_ZONE, TIME_ZONE = TIME_ZONE, ""  # TimeZoneConfig puts it back, and says why.
FORM_RENDERER = "config.templating.FormRenderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["accounts.templatetags.account_tags", "core.templatetags.formats"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "config.templating.site",
            ],
        },
    },
]
CACHES = {
    # Each worker's own memory: nothing here has to be shared, or to survive.
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    },
}
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    },
}

STATIC_URL = f"{SUB_PATH}/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.hosting.assets.Storage"},
}
WHITENOISE_USE_FINDERS = True  # Until `serve` has collected the files, the originals are served.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacted": {
            "()": "config.logs.RedactingFormatter",
            "fmt": "%(asctime)s %(levelname)s %(name)s %(message)s",
            ".": {"converter": time_zones.log_clock(DEFERRED_TIME_ZONE)},
        },
    },
    "handlers": {
        "stdout": {
            "class": "logging.StreamHandler",
            "stream": "ext://sys.stdout",
            "formatter": "redacted",
        },
    },
    "root": {"handlers": ["stdout"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # The access log already has every 4xx.
        "gunicorn.access": {"level": "INFO", "propagate": True, "filters": [logs.is_worth_a_line]},
        "urllib3": {"level": "ERROR"},  # Its warnings quote addresses, and a webhook's is secret.
        "gunicorn.error": {"level": "WARNING", "propagate": True},
    },
}
