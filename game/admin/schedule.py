from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.visitors import current_member
from game.admin.base import OnePageAdmin, add_to_history, admin_page
from game.models import DailyPuzzle, WordList
from game.rules.calendar import day_date
from game.services import daily, lists, schedule
from game.services.errors import BadInput
from game.views.common import whole_number


@admin.register(DailyPuzzle)
class ScheduleAdmin(OnePageAdmin[DailyPuzzle]):
    def show(self, request: HttpRequest) -> HttpResponse:
        word_lists = list(WordList.objects.order_by("-is_default", "pk"))
        word_list = lists.pick_list(word_lists, request.GET.get("list"))
        today, before = daily.site_today(), whole_number(request.GET.get("before"))
        if before is None:
            numbers = range(today, today + schedule.DAYS_AHEAD + 1)
        else:
            before = min(before, today)
            numbers = range(before - 1, max(before - 1 - schedule.DAYS_AHEAD, 0), -1)
        context = {
            "title": _("Schedule"),
            "word_list": word_list,
            "word_lists": word_lists,
            "today": today,
            "is_past": before is not None,
            "earlier": numbers[-1] if before and numbers and numbers[-1] > 1 else None,
            "days": schedule.days(
                editor=current_member(request), word_list=word_list, numbers=numbers
            ),
            "unused": schedule.unused_count(word_list),
            "answers": word_list.words.answers().count(),
        }
        return admin_page(self, request, "schedule", context)

    @transaction.atomic
    def act(self, request: HttpRequest) -> str:
        editor, day = current_member(request), whole_number(request.POST.get("day")) or 0
        word_list = lists.pick_list(list(WordList.objects.all()), request.POST.get("list"))
        match request.POST.get("do"):
            case "reveal":
                schedule.reveal(editor=editor, word_list=word_list, day=day)
                done = _("Revealed the word of %s.")
            case "redraw":
                schedule.redraw(word_list=word_list, day=day)
                done = _("Drew a new word for %s.")
            case "set":
                word = request.POST.get("word", "")
                schedule.set_word(editor=editor, word_list=word_list, day=day, word=word)
                done = _("Set the word of %s.")
            case _:
                raise BadInput(_("That request could not be understood."))
        # Other editors read the history, so it never names the word.
        add_to_history(request, word_list, done % day_date(day))
        messages.success(request, done % day_date(day))
        return f"#day-{day}"
