import ast
import re
from pathlib import Path

import pytest

from game import wordfiles
from game.wordfiles import Choices, Status, WordFileError, read_mixed_words, read_words, translation
from game.wordfiles.translation import Translator

SOURCES = sorted(Path(wordfiles.__file__).parent.glob("*.py"))
TRANSLATES = {"_", "ngettext", "pgettext"}
PROSE = re.compile(r"[A-Za-z]{2,},? [a-z]+|[A-Za-z] [A-Za-z]{2,}|^ [a-z]{2,}\b|[a-z]{2} $")
# What a file may hold, and so is never translated.
VOCABULARY = {
    "_NAMES", "_PARTS_OF_SPEECH", "_DAYS", "_MONTHS", "_WESTERN", "_CANDIDATES", "_KINDS",
    "_ASSIGNMENT", "_CALL",
}  # fmt: skip
NOT_SHOWN = {"cp1252 mac-roman", "removed blocked", " mature", " suitable"}


def unmarked(node):
    match node:
        case ast.Expr(ast.Constant()):  # A docstring.
            return
        case ast.Assign([ast.Name(name)]) if name in VOCABULARY:
            return
        case ast.Assign([ast.Name("_ENCODINGS")], ast.Dict(keys)):
            children = keys
        case ast.Call(ast.Attribute(ast.Name("re"))) | ast.Call(ast.Name("ValueError")):
            return
        case ast.Call(ast.Name(name), arguments) if name in {*TRANSLATES, "gettext_noop"}:
            children = [each for each in arguments if not isinstance(each, ast.Constant)]
        case ast.Constant(str(text)) if PROSE.search(text) and text not in NOT_SHOWN:
            yield text
            return
        case _:
            children = ast.iter_child_nodes(node)
    for child in children:
        yield from unmarked(child)


def called(node):
    calls = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
    return {each.id for each in calls if isinstance(each, ast.Name)}


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.name)
def test_every_sentence_is_marked_and_none_is_translated_at_import(path):
    tree = ast.parse(path.read_text("utf-8"))
    assert list(unmarked(tree)) == []
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):  # makemessages cannot see into an f-string.
            assert not called(node) & TRANSLATES
        if isinstance(node, ast.Module | ast.ClassDef):
            for statement in node.body:
                if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                    assert not called(statement) & TRANSLATES


@pytest.mark.parametrize("code", ['x = "It is odd."', 'f(f"Line {n} is odd.")', '_(f"Has no {n}")'])
def test_the_check_finds_an_unmarked_sentence(code):
    assert list(unmarked(ast.parse(code)))


@pytest.fixture
def bracketed(monkeypatch):
    translator = Translator(
        lambda message: f"⟦{message}⟧",
        lambda singular, plural, count: f"⟦{plural}⟧",
        lambda context, message: f"⟦{message}⟧",
    )
    monkeypatch.setattr(translation, "_translator", translator)


def sentences(data, **options):
    try:
        file = read_words(data, **options)
    except WordFileError as error:
        return [str(error)]
    reasons = [note.reason for note in [*file.refused, *file.skipped]]
    return [*reasons, *(doubt.message for doubt in file.doubts), *file.notices]


AFFIXES = b"SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n"


@pytest.mark.parametrize(
    ("data", "options"),
    [
        (b"%PDF-1.4", {}),
        (b"\x89PNG", {}),
        (b"PK\x03\x04", {}),
        (b"PK\x05\x06" + bytes(18), {}),
        (b"<html>", {}),
        (b"\xef\xbb\xbfapple\n\xff", {}),
        (b"apple", {"choices": Choices(encoding="morse")}),
        ("яблок\nслово".encode("cp1251"), {}),
        ("apple\ncat", {}),
        ("[" * 60, {}),
        ("Our new list\nword\n# note\n---\napple\ncrane\nab1de\nTotal, 2", {}),
        ("apple,a fruit\n# note\ncrane,a bird", {"choices": Choices(first_row=3)}),
        ("Week 1: apple, crane\nslate, # note", {}),
        ("word,definition,status\napple,,odd\n,a bird,\ncrane," + "x " * 200, {}),
        ('{"a": ["apple"], "b": ["crane"]}', {}),
        ("3\napple/S\nParis/S\netc.\n", {}),
        ("2\napple/S\npear/S\n", {"affixes": AFFIXES, "length": 5}),
        ("apple", {"affixes": AFFIXES}),
        ("1\napple/S\n", {"affixes": AFFIXES + b"SFX T\n"}),
    ],
)
def test_all_that_is_said_of_a_file_is_translated(bracketed, data, options):
    said = sentences(data, **options)
    assert said
    assert all(re.fullmatch(r"⟦.*⟧", each) for each in said), said


def test_all_that_is_left_out_of_a_word_set_is_translated(bracketed):
    found = read_mixed_words("apple\napple\nof\nextraordinarily\nice cream\nb4\n# note")
    assert [note.reason[0] for note in found.left_out] == ["⟦"] * 6


def test_rows_without_a_word_raise_a_doubt_in_any_language(bracketed):
    file = read_words("word,definition\napple,a fruit\n" + ",a bird\n" * 9)
    assert "Only 1 of about 10" in file.doubts[0].message


def test_a_status_is_shown_translated_but_written_in_english(bracketed):
    status = Status(is_answer=True, is_mature=True)
    assert (status.label, str(status)) == ("⟦⟦answer⟧ mature⟧", "answer mature")
