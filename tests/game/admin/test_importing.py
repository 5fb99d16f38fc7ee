import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from game.models import StagedWord, WordList
from game.services import editing, importing, lists
from tests.support import make_list


def preview(editor, word_list, **data):
    return editor.post(
        f"/admin/game/wordlist/{word_list.pk}/import/", **{"as_answers": "on"} | data
    )


def test_a_preview_sorts_every_line_and_changes_nothing_until_confirmed(editor, english):
    english.words.filter(text="photo").update(is_blocked=True)
    page = preview(
        editor, english, pasted="Words\nzebra\nZEBRA\ncrane\nbeast\nphoto\nniños\nab1de\ncat\n"
    )
    assert [row[1:] for row in page.table(".import > table")] == [
        ["1", "zebra"],
        ["1", "beast"],
        ["1", "crane"],
        ["1", "zebra"],
        ["3", "photo, niños, ab1de"],
        ["1", "1 of 3 letters: cat"],
    ]
    assert page.table("h2 + table")[:2] == [
        ["6", "photo", "This word is blocked."],
        ["7", "niños", "The list's keyboard has no Ñ."],
    ]
    assert page.select("h2 + table")[1].select("td")[1].text == "Words"
    assert not lists.accepts(english, "zebra")

    assert "added or changed: 2" in editor.submit(".import form", confirm="").says(".messagelist")
    assert english.words.answers().filter(text__in=["zebra", "beast", "photo"]).count() == 2
    assert not StagedWord.objects.exists()
    assert "applied already" in editor.post(
        f"/admin/game/wordlist/{english.pk}/import/",
        confirm="",
        **{"import": page.select_one("[name=import]")["value"]},
    ).says(".messagelist")


def test_cancelling(editor, english):
    preview(editor, english, pasted="zebra")
    editor.submit(".import form", cancel="")
    assert not lists.accepts(english, "zebra")
    assert not StagedWord.objects.exists()


def test_a_word_blocked_after_the_preview_stays_blocked(editor, english):
    preview(editor, english, pasted="beast")
    english.words.filter(text="beast").update(is_blocked=True)
    editor.submit(".import form", confirm="")
    assert not english.words.get(text="beast").is_answer


def test_a_failure_while_publishing_applies_nothing(english, monkeypatch):
    staged = importing.stage(
        importing.preview_import(word_list=english, data="zebra", as_answers=True)
    )
    monkeypatch.setattr(editing, "words_changed", lambda word_list: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        importing.publish(word_list=english, import_id=staged.pk)
    assert not lists.accepts(english, "zebra")


def test_a_spreadsheet_gives_a_new_list_its_letters(editor):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for row in (
        ["Semana 3"],
        ["Palabra", "Definición"],
        ["NIÑOS", "chicos"],
        ["Árbol", "planta alta"],
    ):
        workbook.active.append(row)
    workbook.save(file)
    spanish = WordList.objects.create(slug="es", name="es", language="es")
    preview(editor, spanish, file=SimpleUploadedFile("s.xlsx", file.getvalue()))
    editor.submit(".import form", confirm="")
    spanish.refresh_from_db()
    assert (spanish.keyboard, spanish.vowels) == (
        "áéíóúü qwertyuiop asdfghjklñ zxcvbnm",
        "aeiouáéíóúü",
    )
    assert dict(spanish.words.values_list("text", "definition")) == {
        "niños": "chicos",
        "árbol": "planta alta",
    }


def test_an_export_is_text_to_a_spreadsheet_and_imports_back_unchanged(editor):
    source, copy = make_list("source", "false words", "title"), WordList.objects.create(slug="copy")
    source.words.filter(text="words").update(definition='=1+1, "sum"')
    exported = editor.client.get(f"/admin/game/wordlist/{source.pk}/export/").content
    assert b"'false," in exported
    assert b"\"'=1+1" in exported
    preview(editor, copy, file=SimpleUploadedFile("s.csv", exported))
    editor.submit(".import form", confirm="")
    assert list(importing.exported_words(copy)) == list(importing.exported_words(source))


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "Choose a file"), (b"%PDF-1.7\n\0\1", "PDF"), (b"a" * (20 * 2**20 + 1), "20 MB")],
    ids=["nothing", "pdf", "large"],
)
def test_unreadable_uploads_are_explained(editor, english, content, message):
    files = {"file": SimpleUploadedFile("f", content)} if content else {}
    assert message in preview(editor, english, **files).says(".error")


def test_a_list_respects_the_blocks_of_the_list_that_it_borrows_from(editor, english):
    english.words.filter(text="photo").update(is_blocked=True)
    week = make_list("week", "zebra", guesses_from=english)
    assert "This word is blocked." in preview(editor, week, pasted="photo").says()


def test_a_latin_letter_in_a_russian_word_is_refused(editor):
    russian = WordList.objects.create(slug="ru", name="ru", language="ru")
    page = preview(editor, russian, pasted="книга\nк\N{LATIN SMALL LETTER O}шка")
    assert "mixes Latin, Cyrillic" in page.says()
    assert "o" not in page.says("code")
