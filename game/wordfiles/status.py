"""What a word is in its list, as a status column writes it."""

from typing import NamedTuple, Self

from game.wordfiles.translation import pgettext

_KINDS = ("answer", "guess", "blocked", "guess blocked", "removed", "removed blocked")
_AUDIENCES = {"mature": True, "suitable": False}


class Status(NamedTuple):
    is_answer: bool = False
    is_removed: bool = False
    is_blocked: bool = False
    is_mature: bool | None = None

    def __str__(self) -> str:
        names = ["removed"] * self.is_removed + ["blocked"] * self.is_blocked
        kind = " ".join(names) or ("answer" if self.is_answer else "guess")
        return kind + {None: "", True: " mature", False: " suitable"}[self.is_mature]

    @property
    def label(self) -> str:
        """The status in the reader's language. A file always has `str` of it, in English."""
        kind = {
            "answer": pgettext("a word's status", "answer"),
            "guess": pgettext("a word's status", "guess"),
            "removed": pgettext("a word's status", "removed"),
            "blocked": pgettext("a word's status", "blocked"),
            "removed blocked": pgettext("a word's status", "removed blocked"),
        }[str(self._replace(is_mature=None))]
        if self.is_mature is None:
            return kind
        if self.is_mature:
            # Translators: A status such as "answer", and then that the word is not for children.
            return pgettext("a word's status", "%s mature") % kind
        # Translators: A status such as "answer", and then that the word is suitable for children.
        return pgettext("a word's status", "%s suitable") % kind

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read it in any case and order. Raise ValueError if it is unknown or contradictory."""
        names = _names_in(text)
        audience = [_AUDIENCES[name] for name in names if name in _AUDIENCES]
        if len(audience) > 1 or names - _AUDIENCES.keys() not in map(_names_in, _KINDS):
            raise ValueError(f"Not a status: {text!r}")
        is_mature = audience[0] if audience else None
        return cls("answer" in names, "removed" in names, "blocked" in names, is_mature)


def looks_like_status(cell: str) -> bool:
    return set() < _names_in(cell) <= {*_KINDS, *_AUDIENCES}


def _names_in(text: str) -> set[str]:
    return set(text.lower().replace(",", " ").split())
