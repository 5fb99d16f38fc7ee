import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command
from django.utils import translation
from django.utils.translation import trans_real

from game.admin.import_forms import ReadingForm
from game.models import Report
from game.wordfiles import WordFileError, limits


@pytest.fixture
def german(monkeypatch, settings):
    """The site in a German that puts every message in brackets."""
    settings.LANGUAGE_CODE = "de"
    catalogue = trans_real.translation("de")
    monkeypatch.setattr(catalogue, "gettext", lambda text: f"⟦{text.split(chr(4))[-1]}⟧")
    with translation.override("de"):
        yield


def history():
    return " ".join(LogEntry.objects.values_list("change_message", flat=True))


def test_the_reader_of_files_follows_the_active_language(german):
    with pytest.raises(WordFileError, match=r"2\.000\.000 .* ⟦Split it"):
        limits.check(limits.MAX_ROWS + 1, limits.MAX_ROWS, "rows")
    assert dict(ReadingForm().fields["encoding"].choices)["cp1252"] == "⟦Western (Windows-1252)⟧"


def test_a_command_stays_in_english(german, english, tmp_path):
    (file := tmp_path / "words.pdf").write_bytes(b"%PDF-1.4")
    with pytest.raises(CommandError, match=r"^The file is a PDF"):
        call_command("import_words", english.slug, file)


def test_an_editors_language_stays_out_of_the_history(editor, edith, english, german):
    word = english.words.answers().first()
    report = Report.objects.create(
        player=edith, word_list=english, word=word.text, kind=Report.Kind.POOR
    )
    page = editor.post("/admin/game/report/", report=report.pk, dismiss="")
    assert page.says(".messagelist") == f"⟦Dismissed the reports about {word}.⟧"
    editor.post("/admin/game/word/", action="block", index=0, _selected_action=word.pk)
    editor.post("/admin/game/word/add/", word_list=english.pk, text="zebra")
    editor.post("/admin/game/dailypuzzle/", list=english.slug, do="reveal-211")
    for entry in ("Dismissed the", "Block (1)", "Added zebra (Guess only)", "Revealed the"):
        assert entry in history()
    assert "⟦" not in history()
