"""The steps from another language's sources to its files."""

import gzip
import hashlib
import json
import zipfile
from dataclasses import replace

import pytest

from scripts.wordlists.build import write_list
from scripts.wordlists.multilingual.archives import Archives, Pin
from scripts.wordlists.multilingual.material import Material, gather
from scripts.wordlists.multilingual.recipes import RECIPES, Recipe
from scripts.wordlists.multilingual.review import Review, read_review
from scripts.wordlists.multilingual.selection import select
from scripts.wordlists.multilingual.spelling import Speller
from tests.wordlists.packages import debian_package, dictd, frequency_file, tarball

SPANISH = Recipe("es", "Español, 5 letras", licences=("own.txt",))


def material(zipf, **changes):
    return replace(Material(set(zipf), set(zipf), set(), {}, zipf, {}), **changes)


@pytest.mark.parametrize(
    ("code", "text", "stored"),
    [
        ("de", "Größe", None),
        ("de", "Spaß", "spass"),
        ("fr", "cœur", "coeur"),
        ("ro", "şarpe", "șarpe"),
        ("tr", "IRMAK", "ırmak"),
        ("el", "ΛΌΓΟΣ", "λόγος"),
        ("es", "ñandú", "ñandú"),
        ("es", "garçon", None),
        ("it", "niños", None),
        ("uk", "м'ясо", None),
        ("ca", "al·la", None),
    ],
)
def test_only_what_the_keyboard_types_in_five_letters_is_kept(code, text, stored):
    recipe = next(recipe for recipe in RECIPES if recipe.language == code)
    assert Speller(recipe).spell(text) == stored


def test_answers_are_common_lemmas_that_are_not_english():
    zipf = {"árbol": 4.5, "hotel": 4.5, "house": 4.0, "zarza": 2.0, "niños": 5.0}
    found = material(zipf, lemmas=zipf.keys() - {"niños"}, english_zipf={"hotel": 5, "house": 6})
    assert select(SPANISH, found, Review()).answers.keys() == {"árbol", "hotel"}


def test_the_review_overrules_the_rules():
    found = material({"pedro": 5, "zarza": 2, "orina": 4, "vodka": 4}, flagged={"orina", "verga"})
    review = Review(
        guesses={"della"},
        included={"zarza"},
        excluded={"pedro"},
        blocked={"putas"},
        innocent={"orina"},
        mature={"vodka"},
    )
    word_list = select(SPANISH, found, review)
    assert word_list.answers.keys() == {"zarza", "orina", "vodka"}
    assert word_list.guesses == {"pedro", "zarza", "orina", "vodka", "della"}
    assert (word_list.blocked, word_list.mature) == ({"verga", "putas"}, {"vodka"})


def test_spellings_that_fold_alike_share_a_line_and_at_most_one_is_an_answer():
    zipf = {"animo": 5, "ánimo": 4.5, "animó": 4, "cantó": 4, "canto": 3, "carne": 4, "carné": 3}
    found = material(zipf, lemmas={"ánimo", "carne", "carné"})
    word_list = select(SPANISH, found, Review())
    assert word_list.guesses == {"ánimo animo animó", "cantó canto", "carne carné"}
    assert word_list.answers.keys() == {"ánimo", "carne"}


def test_no_answer_folds_like_a_blocked_word():
    assert not select(SPANISH, material({"orgía": 4}, flagged={"orgia"}), Review()).answers


def test_a_word_takes_its_first_sense_or_the_chosen_one_and_never_falls_to_the_next():
    senses = {
        "árbol": ["Planta.", "Eje."],
        "bolsa": ["Tonto.", "Saco."],
        "corso": ["Lengua."],
        "largo": ["muy " * 40, "Lento."],
        "falta": ["Una verga."],
    }
    found = material(dict.fromkeys(senses, 4), senses=senses, flagged={"verga"})
    answers = select(SPANISH, found, Review(senses={"bolsa": 2, "corso": 0})).answers
    assert answers == {"árbol": "Planta", "bolsa": "Saco", "corso": "", "largo": "", "falta": ""}


def test_a_review_is_read_from_the_files_that_exist(tmp_path):
    (tmp_path / "es").mkdir()
    (tmp_path / "es" / "excluded.txt").write_text("# Names\npedro ramón\n", "utf-8")
    (tmp_path / "es" / "senses.txt").write_text("bolsa:2 corso:0\n", "utf-8")
    expected = Review(excluded={"pedro", "ramón"}, senses={"bolsa": 2, "corso": 0})
    assert read_review("es", tmp_path) == expected


def test_packages_become_a_lists_files(tmp_path):
    index, body = dictd(
        "árbol <n>\narbre\n(botánica) Planta leñosa.\n",
        "vodka <n>\nvodka\n",
        "Pedro <pn>\nPierre\n",
        "desde <preposition>\ndepuis\n",
    )
    path = "usr/share/dictd/freedict-spa-fra"
    contents = {
        "dict-freedict-spa-fra_1_all.deb": debian_package(
            {f"{path}.index": index.encode(), f"{path}.dict.dz": gzip.compress(body)}
        ),
        "wspanish_1_all.deb": debian_package({"usr/share/dict/spanish": "niños\nsol\n".encode()}),
        "naughty-words-1.tgz": tarball({"package/es.json": json.dumps(["Putas", "culo"]).encode()}),
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    zipfs = {"es": dict.fromkeys(["árbol", "vodka", "pedro", "desde", "niños"], 4), "en": {}}
    with zipfile.ZipFile(tmp_path / "wordfreq-1-py3-none-any.whl", "w") as wheel:
        for code, zipf in zipfs.items():
            packed = gzip.compress(frequency_file(zipf))
            wheel.writestr(f"wordfreq/data/large_{code}.msgpack.gz", packed)
    pins = {}
    for registry, names in [
        ("debian", ["dict-freedict-spa-fra", "wspanish"]),
        ("npm", ["naughty-words"]),
        ("pypi", ["wordfreq"]),
    ]:
        for name in names:
            content = next(tmp_path.glob(f"{name}*")).read_bytes()
            pins[name] = Pin(registry, "1", hashlib.sha256(content).hexdigest())

    recipe = replace(SPANISH, lexicon="wspanish", headwords=("spa-fra",))
    found = gather(recipe, Archives(tmp_path, pins))
    write_list(select(recipe, found, Review(mature={"vodka"})), tmp_path / "lists")

    assert {path.name: path.read_text("utf-8") for path in tmp_path.glob("lists/*/*")} == {
        "manifest.toml": 'name = "Español, 5 letras"\nlanguage = "es"\nlength = 5\nlicences = '
        '["cc-by-sa-4.0.txt", "naughty-words.txt", "own.txt", "wikdict.txt", "wordfreq.txt"]\n',
        "guesses.txt": "desde\nniños\nvodka\nárbol\n",
        "answers.txt": "vodka\nárbol\n",
        "blocked.txt": "putas\n",
        "definitions.tsv": "árbol\tPlanta leñosa\n",
        "familiarity.tsv": "desde\t4.00\nniños\t4.00\nvodka\t4.00\nárbol\t4.00\n",
        "es.txt": "vodka\n",
    }


def test_familiar_words_are_the_answers_and_the_common_forms_that_the_review_lets_pass():
    zipf = {"árbol": 4.5, "house": 4.0, "zarza": 2.0, "niños": 5.0, "pedro": 5.0, "tonto": 4.0}
    found = material(zipf, lemmas={"árbol"}, english_zipf={"house": 6})
    review = Review(excluded={"pedro"}, blocked={"tonto"})
    assert select(SPANISH, found, review).familiarity == {"árbol": 4.5, "niños": 5.0}
