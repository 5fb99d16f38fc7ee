"""Reads the WordNet database files, whose formats are described in wndb(5) and cntlist(5)."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
PART_BY_SENSE_KEY_DIGIT = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
USAGE_POINTER = ";u"
TOPIC_POINTER = ";c"
# The synsets "disparagement", "ethnic slur" and "obscenity".
OFFENSIVE_USAGES = frozenset({"06717170", "06718862", "07124340"})


@dataclass(frozen=True)
class Synset:
    """One meaning, and the words that have it, the most typical first."""

    words: tuple[str, ...]
    gloss: str
    category: int
    is_offensive: bool = False
    is_technical: bool = False


@dataclass(frozen=True)
class Sense:
    """One meaning of one word. `rank` counts from 1 within the part of speech."""

    part: str
    rank: int
    corpus_count: int
    synset: Synset


@dataclass(frozen=True)
class WordNet:
    senses: Mapping[str, list[Sense]]
    # For each part of speech, the base of each irregular form: {"verb": {"rode": "ride"}}.
    irregular: Mapping[str, Mapping[str, str]]

    def senses_of(self, word: str, part: str | None = None) -> list[Sense]:
        return [sense for sense in self.senses.get(word, []) if part in (None, sense.part)]


def parse_wordnet(files: Mapping[str, str]) -> WordNet:
    counts = _corpus_counts(files["cntlist.rev"])
    senses: dict[str, list[Sense]] = defaultdict(list)
    irregular = {}
    for part in PARTS_OF_SPEECH:
        synsets = dict(map(_parse_synset, _records(files[f"data.{part}"])))
        for record in _records(files[f"index.{part}"]):
            word, _, sense_count, *fields = record.split()
            for rank, offset in enumerate(fields[-int(sense_count) :], start=1):
                # The index is lower case; only the synset shows whether this sense is a name.
                if word in synsets[offset].words:
                    count = counts.get((word, part, rank), 0)
                    senses[word].append(Sense(part, rank, count, synsets[offset]))
        exceptions = map(str.split, _records(files[f"{part}.exc"]))
        irregular[part] = {form: base for form, base, *_ in exceptions if form != base}
    return WordNet(dict(senses), irregular)


def _records(text: str) -> Iterator[str]:
    """Skip the licence, whose lines start with a space."""
    return (line for line in text.splitlines() if not line.startswith(" "))


def _corpus_counts(text: str) -> dict[tuple[str, str, int], int]:
    counts = {}
    for sense_key, rank, count in map(str.split, _records(text)):
        word, _, position = sense_key.partition("%")
        counts[word, PART_BY_SENSE_KEY_DIGIT[position[0]], int(rank)] = int(count)
    return counts


def _parse_synset(record: str) -> tuple[str, Synset]:
    head, _, gloss = record.partition(" | ")
    offset, category, _, word_count, *fields = head.split()
    words_end = 2 * int(word_count, 16)
    pointers = fields[words_end + 1 :][: 4 * int(fields[words_end])]
    symbols, targets = pointers[0::4], pointers[1::4]
    return offset, Synset(
        # An adjective may carry a position marker, as in "afloat(p)".
        words=tuple(word.partition("(")[0] for word in fields[:words_end:2]),
        gloss=gloss.strip(),
        category=int(category),
        is_offensive=any(
            symbol == USAGE_POINTER and target in OFFENSIVE_USAGES
            for symbol, target in zip(symbols, targets, strict=True)
        ),
        is_technical=TOPIC_POINTER in symbols,
    )
