from typing import Any
from urllib.parse import parse_qsl

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from game.models import WordList, WordSet
from game.services.words import lists
from game.views.guest_name import GuestNameForm

MOST_RANDOM_WORDS = 50
_USUAL_WORDS = 5
_USUAL_SECONDS = 180
_TIMES = [
    (30, _("30 seconds")),
    (60, _("1 minute")),
    (90, _("90 seconds")),
    (120, _("2 minutes")),
    (180, _("3 minutes")),
    (300, _("5 minutes")),
    (0, _("No limit")),
]


def choice_of(source: WordSet | WordList) -> str:
    return f"set:{source.pk}" if isinstance(source, WordSet) else f"list:{source.slug}"


class NewRoundForm(forms.Form):
    """A field that is left out has its usual value."""

    words = forms.ChoiceField(
        label=_("Words"),
        help_text=_(
            "A set’s report counts these games, for words that a player has not yet tried."
        ),
        required=False,
        error_messages={"invalid_choice": _("That list or set has gone. Pick another.")},
    )
    rounds = forms.IntegerField(
        label=_("How many words"),
        help_text=_("For a list. A set is played whole."),
        required=False,
        initial=_USUAL_WORDS,
        min_value=1,
        max_value=MOST_RANDOM_WORDS,
    )
    seconds = forms.IntegerField(
        label=_("Time for each word"),
        required=False,
        initial=_USUAL_SECONDS,
        min_value=0,
        max_value=3_600,
        widget=forms.Select(choices=_TIMES),
    )
    plays_too = forms.BooleanField(
        label=_("I am playing too"),
        help_text=_("For when there is no projector. On your own set you score nothing."),
        required=False,
    )
    hides_rankings = forms.BooleanField(
        label=_("Hide the standings"),
        help_text=_("A gentler game: each player sees only their own result."),
        required=False,
    )

    def __init__(self, host: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        groups: dict[object, list[WordSet] | list[WordList]] = {
            _("Your word sets"): list(host.word_sets.defer("source", "left_out").latest_first()),
            _("Random words from a list"): lists.offered_lists(),
        }
        self.sources = {choice_of(each): each for group in groups.values() for each in group}
        self.fields["words"].choices = [  # type: ignore[attr-defined]
            (label, [(choice_of(each), each.name) for each in group])
            for label, group in groups.items()
            if group
        ]

    def clean_words(self) -> WordSet | WordList:
        if chosen := self.cleaned_data["words"]:
            return self.sources[chosen]
        return lists.find_list()

    def options(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        return {
            "source": chosen["words"],
            "size": chosen["rounds"] or _USUAL_WORDS,
            "seconds": _USUAL_SECONDS if chosen["seconds"] is None else chosen["seconds"],
            "shows_rankings": not chosen["hides_rankings"],
        }


class JoinForm(GuestNameForm):
    code = forms.CharField(
        label=_("Code"),
        max_length=500,  # A whole link fits.
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )
    key = forms.CharField(required=False, max_length=64, widget=forms.HiddenInput)

    field_order = ["code", "name"]

    def __init__(self, *args: Any, is_member: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].required = not is_member

    def clean_name(self) -> str:
        return super().clean_name() if self.cleaned_data["name"] else ""

    def clean(self) -> None:
        """Take the room's link in place of its code."""
        link = dict(parse_qsl(self.cleaned_data.get("code", "").partition("?")[2]))
        self.cleaned_data |= {name: link[name] for name in ("code", "key") if name in link}
