"""Choosing among the encodings older than Unicode, by the words that each gives."""

import re
from itertools import islice, pairwise

from game.rules.languages import find_language, foreign_letters, primary_language
from game.rules.letters import normalise
from game.wordfiles.results import Doubt, WordFile
from game.wordfiles.spelling import word_length
from game.wordfiles.translation import gettext as _

_WESTERN = "ca da de en es fi fr id it nb nl nn no pt sv"
# The encoding of Windows comes first, as ties go to it.
_CANDIDATES = {
    f"{_WESTERN} fo is": "cp1252 mac-roman iso8859-15 cp850",
    "bs cs hr hu pl ro sk sl": "cp1250 iso8859-2 mac-latin2",
    "et lt lv": "cp1257 iso8859-13 iso8859-4 iso8859-15",
    "az tr": "cp1254 mac-turkish",
    "be bg mk ru sr uk": "cp1251 koi8-r koi8-u iso8859-5 mac-cyrillic cp866",
    "el": "cp1253 iso8859-7",
    "he": "cp1255",
    "ar fa": "cp1256 iso8859-6",
}
_TOKEN = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*+")
_BETWEEN_WORDS = re.compile("[\xa0\xad’–—]")
_AROUND_WORDS = "‘“”„«»¡¿•·°€£©®™§ºª×½№"


def guess_encoding(data: bytes, language: str) -> str:
    decodings = _decodings(data, language)
    return min(decodings, key=lambda encoding: _rank(decodings[encoding]))


def encoding_doubts(data: bytes, encoding: str, language: str, file: WordFile) -> list[Doubt]:
    """Question a guess that gives odd words, or that is no better than another."""
    decodings = _decodings(data, language)
    ours = decodings.pop(encoding)
    faults, consonants, capitals = _rank(ours)
    shown = {e.text for e in file.entries} | {normalise(n.text, language) for n in file.refused}
    if odd := [word for word in ours if ours[word] and normalise(word, language) in shown]:
        message = _(
            "The file is not UTF-8. Read as %(encoding)s, it has “%(word)s”, which is odd for the "
            "language. If that is wrong, choose another encoding, or check the list's language."
        )
        return [Doubt("encoding", message % {"encoding": encoding, "word": odd[0]})]
    stored = {normalise(word, language) for word in ours}
    # A few words can have more vowels by chance, which is too little to prefer a rarer encoding.
    margin = 0 if encoding.startswith("cp125") else 2
    for rival, theirs in decodings.items():
        words = [word for word in theirs if word_length(word) == file.length and not theirs[word]]
        for word in words if _rank(theirs) <= (faults, consonants + margin, capitals) else []:
            # Nearly any apostrophe is a letter in some other encoding.
            if normalise(word, language) not in stored and b"\x92" not in word.encode(rival):
                message = _(
                    "The file is not UTF-8. Read as %(encoding)s, it has other words than as "
                    "%(other)s, which gives “%(word)s”. Choose the encoding."
                ) % {"encoding": encoding, "other": rival, "word": word}
                return [Doubt("encoding", message)]
    return []


def _decodings(data: bytes, language: str) -> dict[str, dict[str, int]]:
    """Return, for each candidate, a sample of the words that it affects, with their faults."""
    code = primary_language(language)
    names = next((names for codes, names in _CANDIDATES.items() if code in codes.split()), None)
    languages = [code] if names else _WESTERN.split()
    sample = [token[0][:50] for token in islice(_TOKEN.finditer(data), 2000)]
    decodings = {}
    for name in (names or "cp1252 mac-roman").split():
        tokens = (token.decode(name, "replace") for token in sample)
        words = (word.strip(_AROUND_WORDS) for t in tokens for word in _BETWEEN_WORDS.split(t))
        decodings[name] = {word: _faults(word, languages) for word in words if not word.isascii()}
    return decodings


def _faults(word: str, languages: list[str]) -> int:
    """Count signs of a wrong encoding: foreign letters, symbols, and capitals within a word."""
    letters = normalise(word, languages[0]) or word
    foreign = min(len(_unlikely_letters(letters, language)) for language in languages)
    symbols = sum(not letter.isalpha() and letter != "…" for letter in word)
    # Cyrillic that is read as Western has nothing but accented letters.
    only_accents = len(languages) > 1 and len(word) > 2 and not re.search("[A-Za-z]", word)
    capitals = any(a.isalpha() and b.isupper() for a, b in pairwise(word)) and not word.isupper()
    return foreign + 2 * symbols + only_accents + (capitals and "ß" not in word)


def _unlikely_letters(word: str, language: str) -> set[str]:
    return foreign_letters(word, language) | set(word) & set(find_language(language).rare_folds)


def _rank(words: dict[str, int]) -> tuple[int, int, int]:
    # KOI8 has the letters of Windows-1251 in another order, so the wrong one loses vowels.
    vowels = sum(map("".join(words).lower().count, "аеиіоуыя"))
    return sum(words.values()), -vowels, sum(map(str.istitle, words))
