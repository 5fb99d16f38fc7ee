"""What `make lint` refuses in a catalogue."""

import polib
import pytest

from scripts.translations.faults import faults_in

RUSSIAN = "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;"


@pytest.fixture
def faults(tmp_path):
    def check(english, translated, plural_forms="nplurals=2; plural=n != 1;", **fields):
        source, catalogue, path = polib.POFile(), polib.POFile(), tmp_path / "django.po"
        catalogue.metadata["Plural-Forms"] = plural_forms
        if isinstance(english, tuple):
            key = dict(zip(("msgid", "msgid_plural"), english, strict=True))
            texts = {"msgstr_plural": dict(enumerate(translated))}
        else:
            key, texts = {"msgid": english}, {"msgstr": translated}
        source.append(polib.POEntry(**key))
        catalogue.append(polib.POEntry(**key | texts | fields))
        catalogue.save(path)
        if not path.with_suffix(".mo").exists():
            catalogue.save_as_mofile(path.with_suffix(".mo"))
        return " ".join(faults_in(path, source))

    return check


@pytest.mark.parametrize(
    ("english", "translated"),
    [
        ("%(a)s beat <b>%(b)s</b>", "<b>%(b)s</b> unterlag %(a)s"),
        ("%d%%", "%d Prozent"),
        (("One word", "%d words"), ("Ein Wort", "%d Wörter")),
    ],
)
def test_a_sound_translation_passes(faults, english, translated):
    assert faults(english, translated) == ""


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("Play", "", "Not translated"),
        ("Hello, %(name)s", "Hallo", "placeholders"),
        ("Hello, %(name)s", "Hallo, %(Name)s", "placeholders"),
        ("Hello, %(name)s", "Hallo, %(name)", "placeholders"),
        ("%s has %d", "%d hat %s", "placeholders"),
        ("%d%%", "%d %", "placeholders"),
        ("In {time}", "In {Zeit}", "placeholders"),
        ("<b>Yes</b>", "<b>Ja", "markup"),
        ("Press “Go”", 'Drücke "Los"', "straight quote"),
        (("%d word", "%d words"), ("%d Wort",), "number of plural forms"),
    ],
)
def test_a_faulty_one_is_named(faults, english, translated, fault):
    assert fault in faults(english, translated)


def test_a_form_that_also_serves_21_needs_its_number(faults):
    assert "placeholders" in faults(("One", "%d words"), ("Одно", "%d слова", "%d слов"), RUSSIAN)


def test_a_translation_of_older_english_is_missing(faults):
    assert "Not translated" in faults("Play", "Spiel", flags=["fuzzy"])
    assert "No longer in the code" in faults("Play", "Spiel", msgid="Game")


def test_a_correction_has_to_be_compiled(faults):
    assert faults("Play", "Spiel") == ""
    assert faults("Play", "Spielen") == "The compiled file is out of date"
