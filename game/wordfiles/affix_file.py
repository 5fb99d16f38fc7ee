"""Reading a Hunspell affix file (.aff): the rules that inflect a dictionary's stems.

A rule such as "SFX S y ies/M [^aeiou]y" has a flag, letters to strip, letters to add, flags that
the new form gains, and a condition. It applies to the stems that carry its flag.
"""

import codecs
import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from game.wordfiles import limits
from game.wordfiles.encoding import ENCODINGS, is_unicode
from game.wordfiles.results import WordFileError
from game.wordfiles.translation import format_number, ngettext
from game.wordfiles.translation import gettext as _

Condition = tuple[tuple[str, bool], ...]  # For each place: some letters, and whether to be one.

_SET = re.compile(rb"(?:^|\r)(?:\xef\xbb\xbf)?SET[ \t]+(\S{1,40})", re.MULTILINE)
_SIGN = re.compile(
    rb"(?:^|\r)(?:\xef\xbb\xbf)?(?:SET[ \t]++(?:UTF-8|ISO-?8859|KOI8|microsoft-|TIS620|ISCII)"
    rb"|[PS]FX[ \t]++\S++[ \t]++[YN][ \t]++\d)",
    re.MULTILINE,
)
_FIELD = re.compile(r"[^ \t]+")  # Other spaces may be flags.
_PLACE = re.compile(r"\[(\^?)([^]]*)\]|([^[])")
_RAW_BYTE = re.compile("[\udc80-\udcff]")
_MARKERS = ("NEEDAFFIX", "PSEUDOROOT", "FORBIDDENWORD", "ONLYINCOMPOUND", "CIRCUMFIX")


class Rule(NamedTuple):
    flag: str
    strip: str
    add: str
    gains: frozenset[str]
    condition: Condition
    combines: bool  # A prefix and a suffix may be used together only if both say so.


@dataclass(slots=True)
class AffixFile:
    prefixes: list[Rule] = field(default_factory=list)
    suffixes: list[Rule] = field(default_factory=list)
    markers: dict[str, str] = field(default_factory=dict)  # The flag for each of `_MARKERS`.
    aliases: dict[str, frozenset[str]] = field(default_factory=dict)
    conversions: dict[str, str] = field(default_factory=dict)
    ignored: dict[int, int | None] = field(default_factory=dict)
    flag_type: str = ""
    may_strip_all: bool = False

    def flags(self, text: str) -> frozenset[str]:
        """Read the flags of a stem or a rule, which may be the number of an alias."""
        if self.aliases:
            return self.aliases.get(text, frozenset())
        return frozenset(self.split_flags(text))

    def split_flags(self, text: str) -> list[str]:
        if self.flag_type == "num":
            return [number.lstrip("0") for number in text.split(",") if number]
        if self.flag_type == "long":
            return [text[start : start + 2] for start in range(0, len(text), 2)]
        if self.flag_type == "bytes":
            return [*text.encode(errors="surrogateescape").decode("latin-1")]
        return [*text]


def is_affix_file(data: bytes) -> bool:
    return bool(_SIGN.search(data))


def decode_affixes(aff: bytes) -> tuple[str, str]:
    """Return an affix file's text, and the encoding that it declares for its dictionary too."""
    declared = _SET.search(aff)
    name = declared[1].decode("latin-1") if declared else "ISO8859-1"
    try:
        encoding = codecs.lookup(name.removeprefix("microsoft-").removesuffix("-2533")).name
    except (LookupError, ValueError):
        encoding = ""
    if encoding not in ENCODINGS or encoding.startswith(("utf-16", "utf-32")):
        message = _(
            "The affix file's SET line has the unknown encoding %s. "
            "Save both files as UTF-8, and change that line to SET UTF-8."
        )
        raise WordFileError(message % repr(name))
    # An editor that saves the file again as UTF-8 leaves its SET line as it was.
    actual = "utf-8" if is_unicode(aff) else encoding
    # Hungarian's flags are single bytes that are not valid in its own encoding.
    return aff.removeprefix(codecs.BOM_UTF8).decode(actual, "surrogateescape"), encoding


def plain_lines(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def parse_affixes(aff: str) -> AffixFile:
    aff = plain_lines(aff)
    _check_size(aff.count("\n"), limits.MAX_AFFIX_LINES, "lines")
    file = AffixFile(flag_type="bytes" if _RAW_BYTE.search(aff) else "")
    lines = [_FIELD.findall(line[:10_000])[:5] for line in aff.split("\n")]
    # These say how the other lines are read, wherever they stand.
    for fields in lines:
        match fields:
            case ["FLAG", "long" | "num" | "UTF-8" as kind, *_rest]:
                file.flag_type = kind
            case ["IGNORE", letters, *_rest]:
                file.ignored = str.maketrans("", "", letters)
    _read_settings(file, lines)
    _read_rules(file, lines)
    return file


def _check_size(
    count: int, limit: int, what: Literal["lines", "flags", "conversions", "conditions"]
) -> None:
    if count <= limit:
        return
    messages = {
        "lines": ngettext(
            "The affix file has more than %s line.", "The affix file has more than %s lines.", limit
        ),
        "flags": ngettext(
            "The affix file has more than %s flag.", "The affix file has more than %s flags.", limit
        ),
        "conversions": ngettext(
            "The affix file has more than %s character to convert.",
            "The affix file has more than %s characters to convert.",
            limit,
        ),
        "conditions": ngettext(
            "The affix file has more than %s character of flags and conditions.",
            "The affix file has more than %s characters of flags and conditions.",
            limit,
        ),
    }
    raise _damaged(messages[what], limit)


def _read_settings(file: AffixFile, lines: list[list[str]]) -> None:
    aliases = []
    for number, fields in enumerate(lines, start=1):
        match fields:
            case ["FLAG", kind, *_rest] if kind not in ("long", "num", "UTF-8"):
                raise _damaged(
                    _("Line %s of the affix file names an unknown kind of flag."), number
                )
            case ["FULLSTRIP", *_rest]:
                file.may_strip_all = True
            case ["AF", flags, *_rest]:
                aliases.append(flags)
            case ["OCONV", old, new, *_rest] if not new.startswith("#"):
                file.conversions[old] = new
            case [name, flag, *_rest] if name in _MARKERS:
                file.markers[name.replace("PSEUDOROOT", "NEEDAFFIX")] = _one_flag(file, flag)
    _check_size(sum(map(len, aliases)), limits.MAX_AFFIX_FLAGS, "flags")
    conversions = "".join([*file.conversions, *file.conversions.values()])
    _check_size(len(conversions), 1_000, "conversions")
    for number, flags in enumerate(aliases[1:], start=1):  # The first line is their count.
        file.aliases[str(number)] = frozenset(file.split_flags(flags))


def _read_rules(file: AffixFile, lines: list[list[str]]) -> None:
    flags_of, condition_of = lru_cache(None)(file.flags), lru_cache(None)(_condition)
    heading, heading_line, combines, missing = ["", ""], 0, False, 0
    distinct: set[str] = set()
    size = 0
    for number, fields in enumerate(lines, start=1):
        if not fields or fields[0] not in ("PFX", "SFX"):
            continue
        if len(fields) < 4:
            raise _damaged(_("Line %s of the affix file is an incomplete rule."), number)
        if not missing:
            if fields[2] not in ("Y", "N") or not re.fullmatch("[0-9]{1,9}", fields[3]):
                raise _damaged(
                    _("Line %s of the affix file is a rule that no heading has counted."), number
                )
            heading, heading_line = fields[:2], number
            combines, missing = fields[2] == "Y", int(fields[3])
            continue
        if fields[:2] != heading:
            break
        missing -= 1
        kind, flag, strip, addition, condition = [*fields, "."][:5]
        add, _slash, gains = addition.partition("/")
        size += sum(map(len, {gains, condition} - distinct))
        distinct |= {gains, condition}
        _check_size(size, limits.MAX_AFFIX_FLAGS, "conditions")
        if condition.rfind("[") > condition.rfind("]"):
            raise _damaged(
                _("Line %s of the affix file has a bracket that is never closed."), number
            )
        strip, add = ("" if text == "0" else text.translate(file.ignored) for text in (strip, add))
        rule = Rule(
            _one_flag(file, flag), strip, add, flags_of(gains), condition_of(condition), combines
        )
        (file.prefixes if kind == "PFX" else file.suffixes).append(rule)
    if missing:
        raise _damaged(
            _("Line %s of the affix file announces more rules than follow it."), heading_line
        )


def _one_flag(file: AffixFile, text: str) -> str:
    return next(iter(file.split_flags(text[:10])), "")


def _condition(text: str) -> Condition:
    return tuple(
        ("", False) if letter == "." else (letter or letters, not negated)
        for negated, letters, letter in _PLACE.findall(text)
    )


def _damaged(problem: str, number: int) -> WordFileError:
    fix = _("Use the .aff file that came with the dictionary, unchanged.")
    return WordFileError(f"{problem % format_number(number)} {fix}")
