"""The everyday words of a list, which are what the coach suggests."""

from game.models import WordList
from game.services.words.bundled_lists import FOLDER


def commonest_first(word_list: WordList) -> list[str]:
    """Those of a bundled list, or of the bundled list that a host's own takes its guesses from."""
    for source in filter(None, (word_list, word_list.guesses_from)):
        file = FOLDER / source.slug / "familiarity.tsv"
        if source.bundled_digest and file.exists():
            rows = (line.split("\t") for line in file.read_text("utf-8").splitlines())
            return [word for word, _zipf in sorted(rows, key=lambda row: -float(row[1]))]
    return []
