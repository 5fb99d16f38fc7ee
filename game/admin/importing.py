"""A list's import page: upload a file, check and correct its preview, then confirm."""

from dataclasses import dataclass

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.admin.base import add_to_history, admin_page, named, tell_side_effects
from game.admin.import_forms import ImportForm, ReadingForm
from game.models import WordImport, WordList
from game.services.errors import Refusal
from game.services.words import importing
from game.services.words.import_preview import Preview, preview_import
from game.views.common import whole_number
from game.wordfiles import Choices


@dataclass(frozen=True)
class ImportPage:
    model_admin: admin.ModelAdmin[WordList]
    request: HttpRequest
    word_list: WordList

    def respond(self) -> HttpResponse:
        if not (import_id := whole_number(self.request.POST.get("import"))):
            return self.take_file()
        try:
            upload = importing.find_upload(word_list=self.word_list, import_id=import_id)
            if "cancel" not in self.request.POST:
                return self.correct_or_confirm(upload)
            self.discard(upload)
            messages.info(self.request, _("Cancelled. Nothing was imported."))
        except Refusal as refusal:
            messages.error(self.request, str(refusal))
        return redirect(self.request.path)

    def take_file(self) -> HttpResponse:
        posted = self.request.POST or None
        form, reading = ImportForm(posted, self.request.FILES or None), ReadingForm(posted)
        if form.is_valid() and reading.is_valid():
            how = {name: form.cleaned_data[name] for name in ("data", "affixes", "as_answers")}
            how |= {"word_list": self.word_list, "choices": reading.choices}
            try:
                preview = preview_import(**how)
            except Refusal as refusal:
                form.add_error(None, str(refusal))
            else:
                return self.show_preview(importing.keep_upload(**how), reading, preview)
        return self.render("import", form=form, reading=reading)

    def correct_or_confirm(self, upload: WordImport) -> HttpResponse:
        posted, reading = self.request.POST, ReadingForm(self.request.POST)
        preview = None
        try:
            if reading.is_valid():
                preview = self.preview(upload, reading.choices)
        except Refusal as refusal:
            reading.add_error(None, str(refusal))
        if preview is None:
            reading.offer(self.preview(upload, Choices(**upload.choices)).file)
            return self.render("import_preview", upload=upload, reading=reading)
        was_seen = importing.note_preview(upload, word_list=self.word_list, choices=reading.choices)
        if "confirm" in posted:
            if not was_seen:
                hold = _(
                    "Nothing is imported yet: the list or your choices have changed. Check again."
                )
            elif (preview.file.doubts or preview.warning) and "checked" not in posted:
                hold = _(
                    "Nothing is imported yet. Settle the doubts, or tick that you have checked."
                )
            else:
                return self.confirm(upload, preview)
            messages.warning(self.request, hold)
        return self.show_preview(upload, reading, preview)

    def preview(self, upload: WordImport, choices: Choices) -> Preview:
        return preview_import(
            word_list=self.word_list,
            data=upload.data,
            affixes=None if upload.affixes is None else bytes(upload.affixes),
            as_answers=upload.as_answers,
            choices=choices,
        )

    def confirm(self, upload: WordImport, preview: Preview) -> HttpResponse:
        outcome = importing.apply(preview)
        self.discard(upload)
        history = f"Imported words ({outcome.count} added or changed): {named(outcome)}"
        add_to_history(self.request, self.word_list, history)
        messages.success(self.request, _("Imported. Words added or changed: %d.") % outcome.count)
        tell_side_effects(self.request, outcome)
        return redirect("admin:game_wordlist_changelist")

    def discard(self, upload: WordImport) -> None:
        importing.cancel(import_id=upload.pk)
        importing.discard_spent()

    def show_preview(
        self, upload: WordImport, reading: ReadingForm, preview: Preview
    ) -> HttpResponse:
        reading.offer(preview.file)
        for notice in preview.file.notices:
            messages.info(self.request, notice)
        left_out = preview.file.other_lengths
        return self.render(
            "import_preview",
            upload=upload,
            reading=reading,
            preview=preview,
            doubts=[
                *(doubt.message for doubt in preview.file.doubts),
                *filter(None, [preview.warning]),
            ],
            other_lengths=sorted(left_out.items()),
            left_out=left_out.total(),
        )

    def render(self, name: str, **context: object) -> HttpResponse:
        # Translators: A page's title. %s is a word list's name.
        around = {"title": _("Import into %s") % self.word_list, "word_list": self.word_list}
        return admin_page(self.model_admin, self.request, name, around | context)
