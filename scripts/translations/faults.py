"""What can be wrong with one language's catalogue."""

import gettext
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import polib

_PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[\d.]*[a-z%]|%|\{\w*\}|[{}]")
# Templates do not escape a translation, and put some inside attributes.
_MARKUP = re.compile(r'<[^<>]*>|[<>"]')


def faults_in(path: Path, source: polib.POFile) -> Iterator[str]:
    """Compare a .po file with the messages in the code, and with the .mo file beside it."""
    catalogue = polib.pofile(str(path))
    entries = {_key(entry): entry for entry in catalogue if not entry.obsolete}
    wanted = {_key(entry): entry for entry in source}
    for key in entries.keys() - wanted.keys():
        yield f"No longer in the code: {entries[key].msgid!r}"
    counts = _counts_by_form(catalogue.metadata["Plural-Forms"])
    for key, original in wanted.items():
        entry = entries.get(key)
        if entry is None or not entry.translated():
            yield f"Not translated: {original.msgid!r}"
        else:
            yield from (f"{fault}: {entry.msgid!r}" for fault in _faults_of(entry, counts))
    if not _is_compiled(catalogue, path.with_suffix(".mo")):
        yield "The compiled file is out of date"


def _key(entry: polib.POEntry) -> tuple[str, str, str]:
    return entry.msgctxt or "", entry.msgid, entry.msgid_plural


def _counts_by_form(plural_forms: str) -> dict[int, set[int]]:
    form_of = gettext.c2py(plural_forms.partition("plural=")[2].rstrip("; "))
    counts = defaultdict(set)
    for count in range(200):
        counts[form_of(count)].add(count)
    return counts


def _faults_of(entry: polib.POEntry, counts: dict[int, set[int]]) -> Iterator[str]:
    if not entry.msgid_plural:
        yield from _differences(entry.msgstr, [entry.msgid])
        return
    if entry.msgstr_plural.keys() != counts.keys():
        yield "Has the wrong number of plural forms"
        return
    for form, text in entry.msgstr_plural.items():
        # A form that also serves 21 cannot leave the number out, as English's singular may.
        is_singular = counts[form] <= {0, 1}
        yield from _differences(text, [entry.msgid_plural, *[entry.msgid] * is_singular])


def _differences(text: str, originals: list[str]) -> Iterator[str]:
    if _placeholders(text) not in map(_placeholders, originals):
        yield "Has other placeholders than the English"
    if all(_markup(text) - _markup(each) or _tags(each) - _tags(text) for each in originals):
        yield "Has other markup than the English, or a straight quote"


def _placeholders(text: str) -> tuple[set[str], list[str]]:
    """Those with names may come in any order, and the others may not."""
    found = [each for each in _PLACEHOLDER.findall(text) if each != "%%"]
    named = {each for each in found if "(" in each}
    return named, [each for each in found if each not in named]


def _markup(text: str) -> Counter[str]:
    return Counter(_MARKUP.findall(text))


def _tags(text: str) -> Counter[str]:
    return Counter(each for each in _MARKUP.findall(text) if len(each) > 1)


def _is_compiled(catalogue: polib.POFile, path: Path) -> bool:
    if not path.exists():
        return False
    compiled = polib.mofile(str(path))

    def texts(entry: polib.POEntry | polib.MOEntry) -> tuple[object, ...]:
        context = entry.msgctxt or ""
        return context, entry.msgid, entry.msgstr, *sorted(entry.msgstr_plural.items())

    has_same_forms = compiled.metadata.get("Plural-Forms") == catalogue.metadata["Plural-Forms"]
    return has_same_forms and {*map(texts, compiled)} == {
        *map(texts, catalogue.translated_entries())
    }
