from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts.current_player import current_member
from core.formats import format_date
from game.admin.base import (
    OnePageAdmin,
    add_to_history,
    admin_page,
    history_language,
    tell_side_effects,
)
from game.models import DailyPuzzle, WordList
from game.rules.calendar import day_date
from game.services.errors import BadInput, Refusal
from game.services.play import daily
from game.services.words import lists, schedule
from game.services.words.editing import Outcome
from game.views.common import whole_number

_DONE = {
    # Translators: %s is a date.
    "set": _("Set the word of %s."),
    # Translators: %s is a date.
    "reveal": _("Revealed the word of %s."),
    # Translators: %s is a date.
    "redraw": _("Drew a new word for %s."),
    # Translators: %s is a date.
    "withdraw": _(
        "Withdrew and blocked the word of %s, and drew another for those who have not begun."
    ),
}


@admin.register(DailyPuzzle)
class ScheduleAdmin(OnePageAdmin[DailyPuzzle]):
    def show(self, request: HttpRequest) -> HttpResponse:
        word_lists = list(WordList.objects.order_by("-is_default", "pk"))
        word_list = _list_named(request.GET.get("list"))
        today, before = daily.site_today(), whole_number(request.GET.get("before"))
        if before is None:
            numbers = range(today, today + schedule.DAYS_AHEAD + 1)
        else:
            before = min(before, today)
            numbers = range(before - 1, max(before - 1 - schedule.DAYS_AHEAD, 0), -1)
        days = schedule.days(editor=current_member(request), word_list=word_list, numbers=numbers)
        typed = _typed_words(request)
        context = {
            # Translators: A noun: the calendar of daily puzzles.
            "title": _("Schedule"),
            "word_list": word_list,
            "word_lists": [
                each for each in word_lists if each == word_list or not each.is_dictionary
            ],
            "today": today,
            "is_past": before is not None,
            "earlier": numbers[-1] if before and numbers and numbers[-1] > 1 else None,
            "days": [(day, typed.get(day.number, "")) for day in days],
            "unused": schedule.unused_count(word_list),
            "answers": lists.drawable_answers(word_list).count(),
        }
        return admin_page(self, request, "schedule", context)

    def act(self, request: HttpRequest) -> str:
        word_list = _list_named(request.POST.get("list"))
        # Whichever button is pressed, the words that were typed are set too.
        steps = [("set", day, word) for day, word in _typed_words(request).items()]
        action, day = _button(request)
        if action not in ("save", "set"):
            steps.append((action, day, ""))
        if not steps:
            raise BadInput(_("Type the word to set."))
        outcomes, faults = [], []
        with transaction.atomic():
            for action, day, word in steps:
                try:
                    outcomes.append(_take_step(request, word_list, action, day, word))
                except Refusal as refusal:
                    faults.append(_("Puzzle %(day)d: %(reason)s") % {"day": day, "reason": refusal})
                    continue
                # Other editors read the history, so it never names the word.
                with history_language():
                    add_to_history(request, word_list, _DONE[action] % day_date(day))
            if faults:
                raise Refusal(" ".join([str(_("Nothing was changed.")), *faults]))
        for (action, day, _word), outcome in zip(steps, outcomes, strict=True):
            messages.success(request, _DONE[action] % format_date(day_date(day), "date"))
            tell_side_effects(request, outcome)
        # After a reveal, scroll to that day. Otherwise stay at the top, where the messages are.
        return f"#day-{day}" if action == "reveal" else ""


def _list_named(slug: str | None) -> WordList:
    """An editor may schedule a hidden list too."""
    return (lists.any_list(slug) if slug else None) or lists.find_list(slug)


def _button(request: HttpRequest) -> tuple[str, int]:
    """Return the action and the day, from a button's value such as `redraw-211`.

    A program may send the day in a `day` field instead.
    """
    action, _dash, day = request.POST.get("do", "").partition("-")
    return action, whole_number(day or request.POST.get("day")) or 0


def _typed_words(request: HttpRequest) -> dict[int, str]:
    action, day = _button(request)
    if action == "set":
        return {day: request.POST.get("word", "")}
    boxes = ((name.partition("word-")[2], request.POST[name]) for name in request.POST)
    return {day: word for name, word in boxes if word.strip() and (day := whole_number(name) or 0)}


def _take_step(
    request: HttpRequest, word_list: WordList, action: str, day: int, word: str
) -> Outcome:
    editor, seen = current_member(request), request.POST.get(f"seen-{day}")
    match action:
        case "set":
            schedule.set_word(editor=editor, word_list=word_list, day=day, word=word, seen=seen)
        case "reveal":
            schedule.reveal(editor=editor, word_list=word_list, day=day)
        case "redraw":
            schedule.redraw(word_list=word_list, day=day, seen=seen)
        case "withdraw":
            return schedule.withdraw(editor=editor, word_list=word_list, day=day, seen=seen)
        case _:
            raise BadInput(_("That request could not be understood."))
    return Outcome()
