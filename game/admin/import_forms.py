from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from game.wordfiles import ENCODINGS, MAX_BYTES, Choices, Column, WordFile, encoding_label

_AUTOMATIC = pgettext_lazy("how a file is read", "Automatic")


def _encodings() -> list[tuple[str, str]]:
    return [(name, encoding_label(name)) for name in ENCODINGS]


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("A file"),
        help_text=_(
            "Text, CSV, TSV, Excel (xlsx), JSON, a program's array or a Hunspell .dic, "
            "up to 20 MB. Definitions are optional."
        ),
        required=False,
    )
    affixes = forms.FileField(
        label=_("Its affix file"),
        help_text=_(
            "Only for a Hunspell .dic: its .aff adds plurals and other inflected forms as guesses."
        ),
        required=False,
    )
    pasted = forms.CharField(
        label=_("Or paste words"), widget=forms.Textarea({"rows": 10}), required=False, strip=False
    )
    as_answers = forms.BooleanField(
        label=_("These words may be answers"),
        help_text=_("Otherwise they are only accepted as guesses."),
        required=False,
        initial=True,
    )

    def clean(self) -> dict[str, Any]:
        super().clean()
        file, pasted = self.cleaned_data.get("file"), self.cleaned_data.get("pasted", "")
        if not self.errors and bool(file) == bool(pasted.strip()):
            raise ValidationError(_("Choose a file or paste some words, but not both."))
        affixes = self.cleaned_data.get("affixes")
        return self.cleaned_data | {
            "data": file.read(MAX_BYTES + 1) if file else pasted,
            "affixes": affixes.read(MAX_BYTES + 1) if affixes else None,
        }


class ReadingForm(forms.Form):
    """How to read a file. The file reader works out any field that is left empty."""

    word_column = forms.IntegerField(label=_("Column of words"), min_value=0, required=False)
    definition_column = forms.IntegerField(
        label=_("Column of definitions"), min_value=0, required=False
    )
    first_row = forms.IntegerField(label=_("First row of words"), min_value=1, required=False)
    encoding = forms.ChoiceField(
        label=_("Encoding"), choices=lambda: [("", _AUTOMATIC), *_encodings()], required=False
    )

    @property
    def choices(self) -> Choices:
        return Choices(**self.cleaned_data | {"encoding": self.cleaned_data["encoding"] or None})

    def offer(self, file: WordFile) -> None:
        """Offer the file's columns as choices, and show what was detected for each empty field."""
        used, fields = file.reading, self.fields
        columns = [(column.number, _describe(column)) for column in file.columns]
        no_column = pgettext("no column", "None")
        for name, zero in (("word_column", _("Every cell")), ("definition_column", no_column)):
            options = dict([*columns, (0, str(zero))])
            automatic = self._automatic(name, options.get(getattr(used, name), ""))
            fields[name].widget = forms.Select(choices=[("", automatic), *options.items()])
        fields["first_row"].widget.attrs["placeholder"] = self._automatic(
            "first_row", used.first_row
        )
        automatic = self._automatic("encoding", used.encoding and encoding_label(used.encoding))
        fields["encoding"].widget.choices = [("", automatic), *_encodings()]
        if used.encoding is None:  # Pasted text and workbooks have none.
            del fields["encoding"]

    def _automatic(self, name: str, found: object) -> str:
        is_chosen = self.data.get(name)
        return str(_AUTOMATIC if is_chosen or not found else _("Automatic: %s") % found)


def _describe(column: Column) -> str:
    heading = f" ({column.heading})" if column.heading else ""
    return Truncator(f"{column.number}{heading}: {', '.join(column.samples)}").chars(60)
