import io
import json

import pytest
from django.core.management import CommandError, call_command
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.models import WordList
from game.services import importing


@pytest.fixture
def run(english, tmp_path):
    """Run a command, writing each bytes argument to a file first."""

    def run(*arguments):
        output, paths = io.StringIO(), []
        for number, argument in enumerate(arguments):
            path = tmp_path / str(number)
            paths.append(
                path if isinstance(argument, bytes) and path.write_bytes(argument) else argument
            )
        call_command(*paths, stdout=output, stderr=io.StringIO())
        return output.getvalue()

    return run


def test_importing_creates_a_list_and_exporting_prints_it(run, guest):
    said = run("import_words", "pets", b"Mouse\nhorse\nHORSE\ncat\nab1de", "--answers")
    assert "2 new, 0 updated, 0 already there, 1 duplicate, 1 refused, 1 of other lengths." in said
    assert "Line 5: refused 'ab1de'" in said
    run("import_words", "pets", b"zebra")
    assert run("export_words", "pets") == "horse\nmouse\nzebra\n"
    assert run("export_words", "pets", "--answers") == "horse\nmouse\n"
    assert guest.get("/?list=pets").status == 200


def test_a_dry_run_changes_nothing(run):
    assert "1 new" in run("import_words", "pets", b"mouse", "--dry-run")
    run("import_words", "en-5", b"mouse", "--dry-run")
    assert "mouse" not in run("export_words", "en-5")
    assert WordList.objects.count() == 1


def test_the_language_is_judged_by_the_letters(run):
    run("import_words", "tr", "IŞIK\nİKİZ".encode())
    assert run("export_words", "tr") == "ikiz\nışık\n"


def test_a_failed_import_leaves_no_new_list(run, monkeypatch):
    monkeypatch.setattr(importing, "publish", lambda **details: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run("import_words", "pets", b"mouse")
    assert WordList.objects.count() == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("import_words", "x", "/no/such/file"), "Cannot read"),
        (("import_words", "bad slug", b"mouse"), "slug"),
        (("import_words", "en-5", b"cat"), "no words that fit"),
        (("import_words", "en-5", b"mouse", "--length", "6"), "exists already"),
        (("export_words", "nope"), "The lists are: en-5"),
        (("solve", "--opener", "cat"), "5 letters"),
        (("solve", "--guesses", b"mouse"), "goes with --answers"),
    ],
)
def test_mistakes_get_one_clear_line(run, arguments, message):
    with pytest.raises(CommandError, match=message):
        run(*arguments)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    words=st.sets(st.text("bñößkx", min_size=5, max_size=5), min_size=1, max_size=8),
    save=st.sampled_from(
        [
            "\r\n".join,
            ", ".join,
            json.dumps,
            lambda ws: "Word;Note\n" + "\n".join(f"{w};a note" for w in ws),
        ]
    ),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_what_is_imported_is_what_is_exported(run, words, save, encoding):
    WordList.objects.filter(slug="any").delete()
    run("import_words", "any", save(sorted(words)).encode(encoding))
    assert run("export_words", "any").split() == sorted(words)


def test_solve_ends_with_its_totals(run):
    trap = b"shill\nspill\nstill\nswill"
    solve = ("solve", "--answers", trap, "--guesses", b"photo", "--opener", "PHOTO")
    assert run(*solve).splitlines()[-1] == "total=8 mean=2.0000 worst=2"
    assert (
        run("solve", "--answers", trap, "--hard").splitlines()[-1] == "total=10 mean=2.5000 worst=4"
    )
    assert run("solve", "--list", "en-5").splitlines()[-1].startswith("total=")
