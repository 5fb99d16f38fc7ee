from pathlib import Path

from scripts.wordlists.build import build_lists, write_list
from scripts.wordlists.scowl import parse_scowl
from tests.wordlists.factories import NO_CURATION, sense, wordnet


def test_sources_become_sorted_files(tmp_path: Path) -> None:
    scowl = {
        "english-words.10": "zebra apple curse their éclat cat's",
        "british-words.70": "fibre",
        "english-words.80": "zoppo",
    }
    senses = {"zebra": [sense("a horse")], "apple": [sense("a fruit")], "curse": [sense()]}
    for word_list in build_lists(
        scowl=parse_scowl(scowl),
        wordnet=wordnet(senses),
        extra_guesses={"aahed"},
        flagged={"curse"},
        curation=NO_CURATION,
        zipf={"apple": 4.76, "their": 6.3, "curse": 4, "fibre": 4, "aahed": 3},
        mature=set(),
    ):
        write_list(word_list, tmp_path)
    assert {path.name: path.read_bytes() for path in (tmp_path / "en-5").iterdir()} == {
        "manifest.toml": b'name = "English, 5 letters"\nlanguage = "en"\nlength = 5\nlicences = '
        b'["cc-by-sa-4.0.txt", "cuss.txt", "naughty-words.txt", "scowl.txt", "word-list.txt", '
        b'"wordfreq.txt", "wordnet.txt"]\n',
        "familiarity.tsv": b"apple\t4.76\ntheir\t6.30\nzebra\t0.00\n",
        "guesses.txt": b"aahed\napple\ncurse\nfibre\ntheir\nzebra\n",
        "answers.txt": b"apple\nzebra\n",
        "blocked.txt": b"curse\n",
        "definitions.tsv": b"apple\ta fruit\nzebra\ta horse\n",
    }


def test_short_and_long_words_become_dictionaries_without_answers(tmp_path: Path) -> None:
    for word_list in build_lists(
        scowl=parse_scowl({"english-words.10": "ox cat hippopotamus encyclopaedia"}),
        wordnet=wordnet({"cat": [sense()], "hippopotamus": [sense()]}),
        extra_guesses=set(),
        flagged={"gah"},
        curation=NO_CURATION,
        zipf={"cat": 4.8, "hippopotamus": 4},
        mature={"hippopotamus"},
    ):
        write_list(word_list, tmp_path)
    written = {path.relative_to(tmp_path).as_posix(): path for path in tmp_path.glob("*/*.t[xs]?")}
    assert {name: path.read_text() for name, path in written.items() if path.stat().st_size} == {
        "en-3/guesses.txt": "cat\n",
        "en-3/blocked.txt": "gah\n",
        "en-3/familiarity.tsv": "cat\t4.80\n",
        "en-12/guesses.txt": "hippopotamus\n",
    }
    assert {path.name for path in written.values()} == {
        "guesses.txt",
        "blocked.txt",
        "familiarity.tsv",
    }
