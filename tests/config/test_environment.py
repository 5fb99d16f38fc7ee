import pytest

from scripts.servers import Site

BAD_SETTINGS = [
    ("WORDHALL_TIME_ZONE", "Mars/Olympus"),
    ("WORDHALL_REQUIRE_LOGIN", "maybe"),
    ("WORDHALL_SECRET_KEY", "short"),
    ("WORDHALL_ALLOWED_HOSTS", "https://words.example.org"),
    ("WORDHALL_CORS_ORIGINS", "words.example.org"),
    ("WORDHALL_HTTPS_ORIGIN", "http://words.example.org"),
    ("WORDHALL_SMTP_PORT", "mail"),
    ("WORDHALL_DATA_DIR", "/dev/null/data"),
    ("DATABASE_URL", "mysql://ada:hunter2@localhost/words"),
    ("DATABASE_URL", "hunter2"),
]


@pytest.mark.parametrize(("name", "value"), BAD_SETTINGS)
def test_a_bad_setting_stops_the_start_with_one_line_that_names_it(tmp_path, name, value):
    result = Site(tmp_path / "site", **{name: value}).run("serve")
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert line.startswith(name)
    assert "hunter2" not in line


def test_one_setting_makes_the_deploy_check_clean(tmp_path):
    site = Site(tmp_path / "site", WORDHALL_HTTPS_ORIGIN="https://words.example.org")
    assert "no issues (0 silenced)" in site.run("check", "--deploy").stdout
    assert (site.folder / "secret.key").stat().st_mode & 0o777 == 0o600
