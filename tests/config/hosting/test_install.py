import json
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

from scripts.servers import Site
from scripts.visitor import NON_ANSWERS, Visitor

pytestmark = pytest.mark.system
ROOT = Path(__file__).parents[3]


def let_into_the_image():
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    rules = [line for line in lines if not line.startswith("#")]
    assert rules[0] == "*"
    return [rule[1:] for rule in rules if rule.startswith("!")]


def install_wheel(pip, folder):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", folder, ROOT], check=True)
    subprocess.run([pip, "install", "--quiet", *folder.glob("*.whl")], check=True)


def install_from_git(pip, folder):
    subprocess.run([pip, "install", "--quiet", f"git+{ROOT.as_uri()}"], check=True)


def install_as_the_dockerfile_does(pip, folder):
    source = folder / "src"
    source.mkdir()
    for name in let_into_the_image():
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    line = re.search(r"^RUN pip (.*) \\$", (ROOT / "deploy/Dockerfile").read_text(), re.M)[1]
    arguments = [word.replace("/src", str(source)) for word in shlex.split(line)]
    subprocess.run([pip, *arguments, "--quiet"], check=True)

    listed = json.loads(subprocess.check_output([pip, "list", "--format", "json"]))
    installed = {canonicalize_name(each["name"]): each["version"] for each in listed}
    assert "psycopg-pool" in installed
    pins = Path(arguments[arguments.index("--constraint") + 1]).read_text().split()
    unpinned = {name for name, version in installed.items() if f"{name}=={version}" not in pins}
    assert unpinned <= {"pip", "setuptools", "wordhall"}


def test_only_the_package_enters_the_image():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packaged = project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
    others = {"pyproject.toml", "README.md", "requirements-dev.txt"}
    assert set(let_into_the_image()) == {*packaged, *others}
    assert not list(ROOT.glob("deploy/*.dockerignore"))  # BuildKit would read that one instead.


def test_ci_runs_the_newest_python_that_is_promised():
    newest = re.findall(r"Python :: (3\.\d+)", (ROOT / "pyproject.toml").read_text())[-1]
    assert f"newest={newest}\n" in (ROOT / ".ci/run").read_text()
    assert f"FROM python:{newest}-slim\n" in (ROOT / "deploy/Dockerfile").read_text()
    assert f"3.11 to {newest}" in (ROOT / "README.md").read_text()


@pytest.mark.parametrize(
    "install", [install_wheel, install_from_git, install_as_the_dockerfile_does]
)
def test_an_installed_wordhall_plays_outside_the_checkout(tmp_path, install):
    venv.create(tmp_path / "venv", with_pip=True)
    install(tmp_path / "venv/bin/pip", tmp_path)

    site = Site(
        tmp_path / "unused", [tmp_path / "venv/bin/wordhall"], XDG_DATA_HOME=tmp_path / "home"
    )
    del site.settings["WORDHALL_DATA_DIR"]
    try:
        visitor = Visitor(site.start().port)
        pages = [visitor.open("/"), visitor.request("/admin/login/"), visitor.request("/api/docs")]
        assets = {
            path
            for page in pages
            for path in re.findall(r'"(/static/[^"]+\.(?:css|js))"', page.text)
        }
        assert {visitor.request(path).status for path in assets} == {200}
        visitor.connection.request("GET", "/help/", headers={"Accept-Language": "de"})
        assert "Einstellungen" in visitor.connection.getresponse().read().decode()
        assert "data-answer" in [visitor.guess(word) for word in NON_ANSWERS][-1].text
    finally:
        site.stop()
    assert (tmp_path / "home/wordhall/wordhall.sqlite3").exists()
    assert list((tmp_path / "venv").rglob("wordlists/licences/scowl.txt"))
