"""The compose files, as docker-compose reads them. No container is started."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import psycopg
import pytest
from psycopg import sql

from scripts.servers import Site, wait_until

pytestmark = pytest.mark.system
ROOT = Path(__file__).parents[3]
PASSWORD = """ p@ss/w#rd $HOME ${x} $$ 100%41 :?"q" """
both_files = pytest.mark.parametrize("file", ["compose.yaml", "compose.sqlite.yaml"])


def settings_in_the_manual():
    table = (ROOT / "docs/settings.md").read_text()
    first_cells = " ".join(re.findall(r"^\|(.*?)\|", table, re.MULTILINE))
    return set(re.findall(r"`([A-Z_]+)`", first_cells))


@pytest.fixture
def compose(tmp_path):
    """Read a file from a copy of deploy/, with these values in its .env."""
    program = shutil.which("docker-compose") or shutil.which(ROOT / ".tools/bin/docker-compose")
    if not program:
        pytest.skip("docker-compose is not installed")
    folder = tmp_path / "deploy"
    shutil.copytree(ROOT / "deploy", folder, ignore=shutil.ignore_patterns(".env"))

    def read(file, **values):
        values = {"POSTGRES_PASSWORD": PASSWORD} | values
        (folder / ".env").write_text("".join(f"{k}='{v}'\n" for k, v in values.items()))
        done = subprocess.run(
            [program, "-f", folder / file, "config", "--format", "json"],
            env={"PATH": os.environ["PATH"], "HOME": tmp_path},
            capture_output=True,
            text=True,
        )
        if done.returncode or done.stderr:
            raise ValueError(done.stderr)
        # It prints a compose file, in which each $ is doubled.
        return json.loads(done.stdout.replace("$$", "$"))

    return read


def given(project, service="wordhall"):
    values = project["services"][service]["environment"]
    return {name: value for name, value in values.items() if value}


@both_files
def test_every_setting_in_the_manual_is_passed_on(compose, file):
    chosen = {name: f'{name} "costs" $5 #1' for name in settings_in_the_manual() - {"PORT"}}
    assert "WORDHALL_SMTP_PASSWORD" in chosen
    project = compose(file, PORT=8080, **chosen)
    fixed = {"WORDHALL_DATA_DIR": "/data"}
    if file == "compose.yaml":
        fixed |= {"DATABASE_URL": "postgres://wordhall@database/wordhall", "PGPASSWORD": PASSWORD}
    assert given(project) == chosen | fixed
    (port,) = project["services"]["wordhall"]["ports"]
    assert (port["host_ip"], port["published"], port["target"]) == ("127.0.0.1", "8080", 8000)


def test_unset_settings_stay_unset(compose):
    alone = compose("compose.sqlite.yaml", POSTGRES_PASSWORD="")
    assert list(alone["services"]) == ["wordhall"]
    assert given(alone) == {"WORDHALL_DATA_DIR": "/data"}
    assert set(given(compose("compose.yaml"))) == {
        "WORDHALL_DATA_DIR",
        "DATABASE_URL",
        "PGPASSWORD",
    }


@both_files
def test_the_data_is_in_a_volume_named_for_the_project(compose, file, tmp_path):
    project = compose(file)
    service = project["services"]["wordhall"]
    assert service["build"] == {"context": str(tmp_path), "dockerfile": "deploy/Dockerfile"}
    assert [(each["source"], each["target"]) for each in service["volumes"]] == [("data", "/data")]
    assert project["volumes"]["data"]["name"] == "wordhall_data"


def test_a_site_can_keep_volumes_of_another_name(compose):
    volumes = compose("compose.yaml", COMPOSE_PROJECT_NAME="deploy")["volumes"].values()
    assert {volume["name"] for volume in volumes} == {"deploy_data", "deploy_database"}


def test_postgresql_needs_a_password(compose):
    with pytest.raises(ValueError, match=r"POSTGRES_PASSWORD.*choose a password"):
        compose("compose.yaml", POSTGRES_PASSWORD="")


def test_an_awkward_password_opens_postgresql(compose, postgres, tmp_path):
    project = compose("compose.yaml")
    password = given(project, "database")["POSTGRES_PASSWORD"]
    assert password == PASSWORD
    url = postgres.new_database("wordhall")
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(sql.SQL("ALTER ROLE wordhall PASSWORD {}").format(password))
        (postgres.folder / "data/pg_hba.conf").write_text("host all all all scram-sha-256\n")
        admin.execute("SELECT pg_reload_conf()")

    def refuses_a_wrong_password():
        try:
            psycopg.connect(url, password=password.strip()).close()
        except psycopg.OperationalError as error:
            return "password authentication failed" in str(error)
        return False

    wait_until(refuses_a_wrong_password, "PostgreSQL to ask for the password", 30)
    # Only the two addresses differ from the container's: the database's, and the data folder's.
    settings = given(project)
    del settings["WORDHALL_DATA_DIR"]
    address = f"@127.0.0.1:{postgres.port}/"
    settings["DATABASE_URL"] = settings["DATABASE_URL"].replace("@database/", address)
    site = Site(tmp_path / "data", **settings)
    ask = "from django.db import connection as c; c.ensure_connection(); print(c.vendor)"
    done = site.run("shell", "--no-imports", "--command", ask)
    assert done.stdout == "postgresql\n", done.stderr
