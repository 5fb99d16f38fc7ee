"""When a league posts. Each message is made only as it is sent, from what is true then."""

from datetime import datetime, time, timedelta

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core import outbox
from game.models import Chat, Game, Membership, WaitingResult
from game.rules import calendar
from game.services.groups import seasons
from game.services.groups.chat import delivery, messages
from game.services.groups.chat.payloads import Message
from game.services.play import daily

BATCH_WAIT = timedelta(seconds=10)  # Results that arrive within this of the first go with it.
_MOST_RESULTS = 20  # In one message, even where more would fit.
_LAST_DAY_FOR_WINNER = 7  # Of the next month.
_LATEST_RECAP = timedelta(hours=12)  # After its hour, as when the site was down.


def queue_result(*, player: Player, game: Game) -> None:
    """Call this as a game ends or moves to an account, with the player's leagues locked."""
    if player.user_id is None or game.points is None:
        return
    posting = Membership.objects.filter(
        user=player.user_id,
        league__chat__is_on=True,
        league__chat__posts_results=True,
    )
    for membership_id, chat_id in posting.values_list("pk", "league__chat"):
        waiting = WaitingResult.objects.create(
            chat_id=chat_id, membership_id=membership_id, word_list=game.word_list, day=game.day
        )
        post_results.add(chat_id=chat_id, result_id=waiting.pk, run_at=timezone.now() + BATCH_WAIT)


@outbox.job("chat_results", _("A league’s results for its chat"))
def post_results(chat_id: int, result_id: int) -> None:
    chat = _find(chat_id)
    if chat is None or not chat.waiting_results.exists():
        return  # An earlier job took this one's result along.
    again = timezone.now() + delivery.GAP
    try:
        with delivery.turn(chat), translation.override(chat.language):
            _post_oldest_results(chat)
    except outbox.TryLater as wait:
        again = wait.run_at
    # Only the newest result's job stays for what is left, so a long queue is not polled by many.
    left = chat.waiting_results
    if left.exists() and not left.filter(pk__gt=result_id).exists():
        raise outbox.TryLater(again)


@outbox.job("chat_test", _("A league’s test message"))
def post_test(chat_id: int) -> None:
    if (chat := _find(chat_id)) and chat.is_testing:
        with delivery.turn(chat), translation.override(chat.language):
            if chat.is_testing:
                delivery.send(chat, messages.test(chat), is_testing=False)


def next_morning(chat: Chat) -> datetime:
    today = daily.today(chat.zone)
    due = _morning_of(chat, today)
    return due if due > timezone.now() else _morning_of(chat, today + 1)


def plan_morning(chat: Chat) -> None:
    due = next_morning(chat)
    moment = int(due.timestamp())
    post_morning.add(key=f"recap:{chat.pk}:{moment}", run_at=due, chat_id=chat.pk, moment=moment)


@outbox.job("chat_morning", _("A league’s morning recap"))
def post_morning(chat_id: int, moment: int) -> None:
    """Post the recap and any winner. Each morning's job plans the next."""
    if (chat := _find(chat_id)) is None:
        return
    plan_morning(chat)
    due = datetime.fromtimestamp(moment, chat.zone)
    today = calendar.day_number(due.date())
    is_at_old_hour = _morning_of(chat, today).timestamp() != moment
    if not chat.is_on or is_at_old_hour or timezone.now() > due + _LATEST_RECAP:
        return
    seasons.store_final_tables(chat.league)
    with translation.override(chat.language):
        _post_news(chat, due)


def _post_news(chat: Chat, due: datetime) -> None:
    today = calendar.day_number(due.date())
    if chat.posts_recap and chat.recap_day < today and (recap := messages.recap(chat, today - 1)):
        with delivery.turn(chat):
            delivery.send(chat, recap, recap_day=today)
    is_news = chat.posts_winner and due.day <= _LAST_DAY_FOR_WINNER
    winners = seasons.last_winners(chat.league) if is_news else None
    last_month = calendar.month_of(today - due.day)
    if winners and winners.month == last_month != chat.winner_month:
        with delivery.turn(chat):
            delivery.send(chat, messages.winner(chat, winners), winner_month=winners.month)


def _find(chat_id: int) -> Chat | None:
    return Chat.objects.select_related("league").filter(pk=chat_id).first()


def _morning_of(chat: Chat, day: int) -> datetime:
    return datetime.combine(calendar.day_date(day), time(chat.hour), chat.zone)


def _post_oldest_results(chat: Chat) -> None:
    queue = chat.waiting_results.select_related("membership__user", "membership__league")
    oldest = list(queue.order_by("pk")[:_MOST_RESULTS])
    # A result from days ago, as after a restore, is no longer news.
    first_day = daily.oldest_open_day() - 1
    fresh = (each for each in oldest if chat.posts_results and each.day >= first_day)
    blocks = {each.pk: block for each in fresh if (block := messages.result(each))}
    posted = delivery.send(chat, Message(list(blocks.values()))) if blocks else 0
    left_over = list(blocks)[posted:]
    with transaction.atomic():
        queue.filter(pk__in=[each.pk for each in oldest]).exclude(pk__in=left_over).delete()
