from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from game.models import Challenge, Word, WordList
from game.rules.keyboards import propose_keyboard
from game.rules.letters import normalise
from game.services import editing
from game.services.errors import BadInput
from game.wordfiles import MAX_BYTES


class WordListForm(forms.ModelForm[WordList]):
    class Meta:
        help_texts = {
            "alphabet": _("Leave these three empty, and the first import will propose them."),
        }

    def clean(self) -> dict[str, Any]:
        super().clean()
        chosen = self.cleaned_data
        if not self.errors:
            try:
                chosen.update(self.letters())
            except BadInput as refusal:
                self.add_error("keyboard", str(refusal))
        if chosen.get("is_default") and not chosen.get("is_published"):
            self.add_error("is_published", _("The site's default list has to be published."))
        return chosen

    def letters(self) -> dict[str, str]:
        """Make the alphabet and keyboard agree, following whichever of them was changed."""
        language = self.cleaned_data["language"]
        alphabet, keyboard, vowels = (
            normalise(self.cleaned_data[name], language)
            for name in ("alphabet", "keyboard", "vowels")
        )
        letters = set(alphabet) - {" ", ","}
        if letters and (not keyboard or "keyboard" not in self.changed_data):
            if letters != set(keyboard) - {" "}:
                rows = propose_keyboard(letters, language).split()
                keyboard = " ".join("".join(filter(letters.__contains__, row)) for row in rows)
        elif letters and "alphabet" in self.changed_data and letters != set(keyboard) - {" "}:
            raise BadInput(_("The keyboard must hold every letter of the alphabet, and no other."))
        fitted = WordList(vowels="".join(dict.fromkeys(filter(str.isalpha, vowels))))
        if keyboard:
            editing.fit_keyboard(fitted, keyboard)
        if set(fitted.vowels) - set(fitted.alphabet) and keyboard:
            raise BadInput(_("Every vowel must be on the keyboard."))
        self.keep_letters_in_use(set(self.instance.alphabet) - set(fitted.alphabet))
        return {"alphabet": fitted.alphabet, "keyboard": fitted.keyboard, "vowels": fitted.vowels}

    def keep_letters_in_use(self, dropped: set[str]) -> None:
        word_list = self.instance
        for letter in sorted(dropped):
            users = (
                word_list.words.filter(text__contains=letter),
                word_list.games.filter(answer__contains=letter),
                Challenge.objects.filter(word_list=word_list, answer__contains=letter),
            )
            if any(rows.exists() for rows in users):
                raise BadInput(_("%s is in use, so it has to stay.") % word_list.capitals(letter))

    def _get_validation_exclusions(self) -> set[str]:
        # Saving a new default takes the flag from the old one, so the two do not clash.
        return {*super()._get_validation_exclusions(), "is_default"}  # type: ignore[misc]


class WordForm(forms.ModelForm[Word]):
    def clean(self) -> dict[str, Any]:
        super().clean()
        chosen = self.cleaned_data
        if (word_list := chosen.get("word_list")) and "text" in chosen:
            chosen["text"] = word_list.normalise(chosen["text"])
            if not word_list.can_spell(chosen["text"]):
                message = _("Use %(length)d letters that are on the list's keyboard: %(keyboard)s")
                keyboard = word_list.keyboard or _("it has none yet, so import some words first")
                self.add_error("text", message % {"length": word_list.length, "keyboard": keyboard})
        if chosen.get("is_removed") or chosen.get("is_blocked"):
            chosen["is_answer"] = False
        return chosen


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("A file"),
        help_text=_("Text, CSV, TSV, Excel (xlsx) or JSON, up to 20 MB. Definitions are optional."),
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
        return self.cleaned_data | {"data": file.read(MAX_BYTES + 1) if file else pasted}
