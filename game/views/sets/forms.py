import re
from typing import Any

from django import forms
from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.forms import ChangesOnlyMixin
from game.models import League, WordSet
from game.rules import MAX_LENGTH, MIN_LENGTH
from game.rules.languages import known_languages
from game.services.errors import BadInput
from game.services.groups.sets import set_contents, word_sets

_LONGEST_SOURCE = 100_000
_LAST_NUMBER = re.compile(r"\d{1,3}(?=\D*$)")


class WordSetForm(forms.Form):
    upload: set_contents.Upload | None = None

    name = forms.CharField(
        label=pgettext_lazy("of a word set", "Name"),
        help_text=_("Players see it, as in “Week 3”."),
        max_length=WordSet._meta.get_field("name").max_length,
    )
    words = forms.CharField(
        label=_("Words"),
        required=False,
        widget=forms.Textarea(
            {
                "rows": 10,
                "dir": "auto",
                "autocapitalize": "none",
                # Translators: Two lines of example: a word, and a word with " - " and its clue.
                "placeholder": _("believe\nisland - land with water all round it"),
            }
        ),
    )
    file = forms.FileField(label=_("Or a file"), required=False)
    leagues = forms.ModelMultipleChoiceField(
        League.objects.none(),
        # Translators: A list of leagues follows.
        label=_("Assign it to"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("You no longer run a league that you ticked.")},
    )
    language = forms.ChoiceField(
        label=_("Language"), help_text=_("It gives the keyboard."), required=False
    )
    needs_dictionary = forms.BooleanField(
        label=_("Guesses must be dictionary words"),
        help_text=_("Otherwise any letters are a guess, and you see each misspelling."),
        required=False,
    )
    folds_accents = forms.BooleanField(
        label=_("Accents may be left out"),
        help_text=_("ARBOL counts as ÁRBOL. A letter of its own, such as Ñ, still matters."),
        required=False,
    )
    shows_clues = forms.BooleanField(
        label=_("Show clues from the start"),
        help_text=_("Otherwise a player asks for the clue, or reads it afterwards."),
        required=False,
    )
    hints_off = forms.BooleanField(
        label=_("Turn hints off"),
        help_text=_("Nobody can ask for a letter or a clue."),
        required=False,
    )

    def __init__(
        self, user: User, data: Any = None, files: Any = None, *, like: WordSet | None = None
    ) -> None:
        super().__init__(data, files, initial=_values_of(like) if like else None)
        # Translators: The plural follows %(most)d. Word the letters so that any numbers suit.
        self.fields["words"].help_text = ngettext(
            "Up to %(most)d word of %(min)d to %(max)d letters, one on each line or with commas "
            "between. A clue goes after a dash.",
            "Up to %(most)d words of %(min)d to %(max)d letters, one on each line or with commas "
            "between. A clue goes after a dash.",
            set_contents.MAX_WORDS,
        ) % {"most": set_contents.MAX_WORDS, "min": MIN_LENGTH, "max": MAX_LENGTH}
        self.fields["file"].help_text = _("Text, CSV or Excel, of up to %d KB.") % (
            settings.MAX_FORM_BODY // 1024 // 50 * 50
        )
        names = sorted(known_languages().values(), key=lambda language: language.name)
        languages = [("", _("Judge by the letters")), *((each.code, each.name) for each in names)]
        self.fields["language"].choices = languages  # type: ignore[attr-defined]
        # If the only league has gone meanwhile, the field stays to say so.
        if (leagues := self.offered_leagues(user)) or self.data.get("leagues"):
            self.fields["leagues"].queryset = leagues  # type: ignore[attr-defined]
        else:
            del self.fields["leagues"]

    def offered_leagues(self, user: User) -> QuerySet[League]:
        return word_sets.owned_leagues(user)

    @property
    def main_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in ("name", "words", "file", "leagues")]

    @property
    def option_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field not in self.main_fields]

    @property
    def shows_options(self) -> bool:
        return self.is_bound or any(field.value() for field in self.option_fields)

    def clean(self) -> dict[str, Any]:
        words = self.typed_words()
        if file := self.cleaned_data.get("file"):
            words = self._with_file(words, file.read())
        if len(words) > _LONGEST_SOURCE:
            self.add_error("words", _("That is far more text than a set can hold."))
        elif not words and not (self.has_error("words") or self.has_error("file")):
            self.add_error("words", _("Paste some words, or choose a file."))
        self.cleaned_data["words"] = words
        return self.cleaned_data

    def typed_words(self) -> str:
        return _plain_lines(self.cleaned_data.get("words", ""))

    def show_again_with(self, name: str, value: str) -> None:
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data[name] = value

    def _with_file(self, typed: str, file: bytes) -> str:
        language = self.cleaned_data.get("language", "")
        try:
            self.upload = set_contents.read_upload(typed, file, language=language)
        except BadInput as refusal:
            self.add_error("file", str(refusal))
            return typed
        # A browser forgets the file if the form is shown again, so its words go into the box.
        self.show_again_with("words", self.upload.lines)
        return self.upload.lines

    def set_fields(self, names: Any = None) -> dict[str, Any]:
        """What was entered, under the set's own names. With `names`, only of those fields."""
        entered = {n: v for n, v in self.cleaned_data.items() if names is None or n in names}
        entered.pop("file", None)
        entered.pop("leagues", None)
        if "words" in entered:
            entered["source"] = entered.pop("words")
        if "hints_off" in entered:
            entered["allows_hints"] = not entered.pop("hints_off")
        return entered


class EditWordSetForm(ChangesOnlyMixin, WordSetForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["file"].label = _("Add a file’s words")
        self.fields["file"].show_hidden_initial = False

    def offered_leagues(self, user: User) -> QuerySet[League]:
        """Those that have been handed over since too, so that the set can be taken off them."""
        owned = super().offered_leagues(user).values("pk")
        return League.objects.filter(Q(pk__in=owned) | Q(pk__in=self.initial["leagues"])).order_by(
            "name"
        )

    def typed_words(self) -> str:
        """Ask before replacing words that were saved from elsewhere since this page was opened."""
        typed, stored, name = super().typed_words(), self.initial["words"], "initial-words"
        opening = _plain_lines(self.data.get(name, stored))
        if typed == opening:
            return str(stored)
        if stored.strip() not in (opening, typed):
            new = [line for line in stored.split("\n") if line not in typed.split("\n")]
            if new:
                message = _(
                    "The words have been edited elsewhere. Save again to replace them, and lose: %s"
                ) % "; ".join(new)
            else:
                message = gettext(
                    "The words have been edited elsewhere. Save again to replace them."
                )
            self.add_error("words", message)
            self.show_again_with(name, stored)
        return typed

    @property
    def league_changes(self) -> dict[str, list[League]]:
        if "leagues" not in self.changed_data:
            return {}
        chosen = list(self.cleaned_data["leagues"])
        offered = self.fields["leagues"].queryset  # type: ignore[attr-defined]
        return {"assign": chosen, "unassign": [each for each in offered if each not in chosen]}


def next_name(name: str) -> str:
    """“Week 3” gives “Week 4”."""
    return _LAST_NUMBER.sub(lambda found: str(int(found[0]) + 1), name, count=1)


def _plain_lines(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def _values_of(word_set: WordSet) -> dict[str, Any]:
    same = ("name", "needs_dictionary", "folds_accents", "shows_clues")
    return {name: getattr(word_set, name) for name in same} | {
        "words": word_set.source,
        "language": word_set.chosen_language,
        "hints_off": not word_set.allows_hints,
        "leagues": list(word_set.leagues.values_list("pk", flat=True)),
    }
