"""Importing a Hunspell dictionary together with its affix file."""

from collections.abc import Iterator

from game.rules import MAX_CODE_POINTS
from game.rules.letters import is_letters, mixes_alphabets, normalise
from game.wordfiles import limits
from game.wordfiles.affix_file import decode_affixes, is_affix_file, plain_lines
from game.wordfiles.affix_rules import Budget
from game.wordfiles.affixes import Dictionary
from game.wordfiles.cells import clean_text
from game.wordfiles.encoding import decode, is_unicode
from game.wordfiles.hunspell import is_name, split_hunspell
from game.wordfiles.results import Entry, WordFile, WordFileError
from game.wordfiles.spelling import Spelling, word_length
from game.wordfiles.status import Status
from game.wordfiles.table import Table
from game.wordfiles.translation import format_number, gettext_noop, ngettext
from game.wordfiles.translation import gettext as _

_GUESS = Status()
_NO_DICTIONARY = gettext_noop(
    "An affix file belongs with a Hunspell dictionary (.dic), and these words are not one. "
    "Choose the dictionary, or leave out the affix file."
)


class InflectedDictionary:
    """`table` holds the stems, which are read like the words of any other file."""

    def __init__(self, dic: bytes | str, aff: bytes, language: str, chosen: str | None) -> None:
        if not is_affix_file(aff):
            message = _(
                "The affix file has no Hunspell rules or settings. "
                "Choose the .aff file that came with the dictionary."
            )
            raise WordFileError(message)
        rules, declared = decode_affixes(aff)
        self.encoding = None
        if isinstance(dic, bytes):
            if dic.startswith(b"PK\x03\x04"):
                raise WordFileError(_(_NO_DICTIONARY))
            # A dictionary that was saved again as Unicode is no longer as the affix file says.
            dic, self.encoding = decode(
                dic, language, chosen or (None if is_unicode(dic) else declared)
            )
        dic = plain_lines(dic)
        if not (table := split_hunspell(clean_text(dic), language, has_affixes=True)):
            raise WordFileError(_(_NO_DICTIONARY))
        self._dictionary = Dictionary(dic, rules)
        self._lines = {row.line for row in table.rows}  # Names and abbreviations are not there.
        self.table = table
        _keep_words(table, self._dictionary.stems())

    def add_forms(self, file: WordFile, spelling: Spelling, first_row: int) -> None:
        """Add the inflected forms of the file's length as guesses, unless they are stems too."""
        language, length = spelling.language, file.length
        stems, tried = len(file.entries), set()
        seen = {entry.text for entry in file.entries}
        for line, form in self._dictionary.inflected_forms(self._most_code_points(length)):
            if form in tried or line < first_row or line not in self._lines:
                continue
            tried.add(form)
            Budget.check(len(tried), limits.MAX_ROWS)
            text = spelling.read(clean_text(form))
            if word_length(text) != length or not is_letters(text) or is_name(form, language):
                continue
            word = normalise(text, language)
            if word not in seen and len(word) <= MAX_CODE_POINTS and not mixes_alphabets(word):
                seen.add(word)
                file.entries.append(Entry(line, word, status=_GUESS))
                Budget.check(len(seen), limits.MAX_WORDS)
        notice = _("Inflected forms that the affix file adds, as guesses only: %s.")
        file.notices.append(notice % format_number(len(file.entries) - stems))

    def _most_code_points(self, length: int) -> int:
        """Longer forms are far more numerous, so are made only where letters carry marks."""
        stems = [row.cells[0] for row in self.table.rows[:: 1 + len(self.table.rows) // 1000]]
        has_marks = sum(word_length(stem) < len(stem) for stem in stems) > len(stems) / 20
        return min(4 * length, MAX_CODE_POINTS) if has_marks else length


def _keep_words(table: Table, words: Iterator[tuple[int, str]]) -> None:
    """Keep the rows that are words by themselves, spelt as the affix file says."""
    others, table.rows = {row.line: row for row in table.rows}, []
    for line, word in words:
        if row := others.pop(line, None):
            row.cells[0] = clean_text(word)
            table.rows.append(row)
    if first := next(iter(others.values()), None):
        reason = ngettext(
            "Some entries are not words by themselves: %s is left out.",
            "Some entries are not words by themselves: %s are left out.",
            len(others),
        )
        table.skip(first.line, first.text, reason % format_number(len(others)))
