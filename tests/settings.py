"""The real settings, on a scratch folder and whatever TEST_DATABASE_URL names."""

import atexit
import os
import shutil
import tempfile

for _name in [name for name in os.environ if name.startswith("WORDHALL_")]:
    del os.environ[_name]
_folder = os.environ["WORDHALL_DATA_DIR"] = tempfile.mkdtemp(prefix="wordhall-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright keeps an event loop running.

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    # A file, as in production: threads that share a database in memory do not really compete.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
    # No test cuts the power, so commits need not wait for the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

# Otherwise every test client would index all the static files before its first request.
WHITENOISE_AUTOREFRESH = True
