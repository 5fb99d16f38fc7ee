"""Everything that is stored about a player, for them to take away."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime, tzinfo
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db.models import F, Prefetch, TextField
from django.db.models.functions import Cast
from django.forms.models import model_to_dict

from accounts.models import Player, User
from game.models import (
    Challenge,
    Chat,
    Game,
    Guess,
    ImportedRecord,
    LanguageChoice,
    League,
    LiveRound,
    LiveWord,
    Membership,
    Report,
    SeasonResult,
    Seat,
    WordList,
    WordSet,
)
from game.services.groups import roster_members
from game.services.play import messages

CSV_COLUMNS = (
    "id",
    "list",
    "mode",
    "puzzle",
    "started_at",
    "finished_at",
    "result",
    "on_time",
    "hard_mode",
    "counted_words_left",
    "points",
    "answer",
    "guesses",
    "hints",
)
_GAME_FIELDS = (
    "id",
    "word_list_id",
    "mode",
    "day",
    "result",
    "is_on_time",
    "hard_mode",
    "shows_words_left",
    "points",
    "answer",
    "hints",
    "max_guesses",
    "skill",
    "luck",
    "mistake",
)


def games_of(player: Player, zone: tzinfo, *, guess_times: bool = True) -> list[dict[str, Any]]:
    """Describe each game from plain rows, because making models would take most of the time."""
    moments = {"started": _utc_text("started_at"), "finished": _utc_text("finished_at")}
    # The games are read first, so that one which ends meanwhile cannot lack its last guess.
    games = list(Game.objects.owned_by(player).order_by("pk").values(*_GAME_FIELDS, **moments))
    guesses = _guesses_by_game(player)
    word_lists = WordList.including_sets.in_bulk({game["word_list_id"] for game in games})
    # The same words and hints come up again and again.
    capitals_of = {pk: cache(word_list.capitals) for pk, word_list in word_lists.items()}
    hint = cache(lambda pk, kind, value: messages.hint(kind, value, word_lists[pk]))
    daily, playing = Game.Mode.DAILY, Game.Result.PLAYING

    def describe(game: Mapping[str, Any]) -> dict[str, Any]:
        list_id, played = game["word_list_id"], guesses.pop(game["id"], ())
        capitals = capitals_of[list_id]
        described = {
            "id": game["id"],
            "list": word_lists[list_id].slug,
            "mode": game["mode"],
            "puzzle": game["day"] if game["mode"] == daily else None,
            "started_at": _local(game["started"], zone),
            "finished_at": _local(game["finished"], zone),
            "result": game["result"],
            "on_time": game["is_on_time"],
            "hard_mode": game["hard_mode"],
            "counted_words_left": game["shows_words_left"],
            "points": game["points"],
            "answer": None if game["result"] == playing else capitals(game["answer"]),
            "guesses": [capitals(word) for _game, word, _time in played],
            "hints": [hint(list_id, kind, value) for kind, value in game["hints"]],
            "max_guesses": game["max_guesses"],
            "skill": game["skill"],
            "luck": game["luck"],
            "mistake": game["mistake"] or None,
        }
        if guess_times:
            described["guessed_at"] = [_local(time, zone) for _game, _word, time in played]
        return described

    return [describe(game) for game in games]


def everything_of(player: Player, zone: tzinfo) -> dict[str, Any]:
    owner, user = player.pk or 0, player.user
    imported = [
        model_to_dict(record, ["wins", "losses", "current_streak", "best_streak"])
        | {"list": record.word_list.slug, "last_win": record.last_win}
        for record in ImportedRecord.objects.filter(player=owner).order_by("pk")
    ]
    challenges = Challenge.objects.single().filter(maker=owner)
    memberships = Membership.objects.filter(user=player.user_id or 0)
    results = SeasonResult.objects.filter(user=player.user_id or 0)
    languages = LanguageChoice.objects.filter(user=player.user_id or 0).order_by("pk")
    kept_out = League.kept_out_of_chat.through.objects.filter(user=player.user_id or 0)
    reports = Report.objects.filter(player=owner)
    seats = Seat.objects.filter(player=owner).order_by("pk")
    return {
        "account": user and _account_of(user),
        "preferences": model_to_dict(player, [*Player.PREFERENCES, "is_listed"])
        | {"word_list": player.chosen_list, "guest_name": player.guest_name},
        "games": games_of(player, zone),
        # The first record alone, for programs that expect only one.
        "imported_record": next(iter(imported), None),
        "imported_records": imported,
        "challenges": list(challenges.values("token", "answer", "clue", "created_at")),
        "word_sets": _sets_made_by(player.user_id or 0),
        "set_games": _set_games_of(player),
        "live_rounds_hosted": _rounds_hosted_by(player.user_id or 0),
        "live_rounds_joined": list(
            seats.values(
                "name", "status", "has_extra_time", "joined_at", round=F("live_round__name")
            )
        ),
        "leagues": list(memberships.values("is_owner", "joined_at", name=F("league__name"))),
        "leagues_owned": [
            _owned_league(each.league) for each in memberships.filter(is_owner=True).order_by("pk")
        ],
        "kept_out_of_chats": list(kept_out.values_list("league__name", flat=True)),
        "league_languages": list(
            languages.values("month", name=F("league__name"), list=F("word_list__slug"))
        ),
        "seasons": list(
            results.values(
                "rank", "points", "days", league=F("season__league__name"), month=F("season__month")
            )
        ),
        "reports": list(
            reports.values(
                "word", "kind", "reason", "comment", "created_at", list=F("word_list__slug")
            )
        ),
    }


def _account_of(user: User) -> dict[str, Any]:
    details = model_to_dict(user, ["email", "receive_updates", "date_joined", "last_login"])
    return {
        "username": user.display_name,
        **details,
        "country": str(user.country),
        "identities": list(user.identities.values("issuer", "subject", "label", "linked_at")),
    }


def _sets_made_by(user_id: int) -> list[dict[str, Any]]:
    assigned = WordSet.leagues.through.objects.filter(wordset__maker=user_id).order_by("pk")
    leagues = defaultdict(list)
    for set_id, name in assigned.values_list("wordset", "league__name"):
        leagues[set_id].append(name)
    return [
        model_to_dict(each, ["name", "language", "is_closed", *WordSet.OPTIONS])
        | {"token": each.token, "words": each.source, "created_at": each.created_at}
        | {"leagues": leagues[each.pk]}
        for each in WordSet.objects.filter(maker=user_id).order_by("pk")
    ]


def _set_games_of(player: Player) -> list[dict[str, Any]]:
    """The set or round of each game that has one. Its `list` names only a keyboard."""
    games = Game.objects.owned_by(player).filter(mode=Game.Mode.SET).order_by("pk")
    set_name, round_name = F("challenge__word_set__name"), F("live_word__live_round__name")
    return list(map(dict, games.values("id", "attempt", word_set=set_name, live_round=round_name)))


def _owned_league(league: League) -> dict[str, Any]:
    """What its owner chose. The links, cards and webhook address are left out, as secrets."""
    rules = ["name", "hard_mode_only", "drop_worst", "allows_own_language"]
    roster = roster_members.by_name(roster_members.members_of(league))
    return model_to_dict(league, rules) | {
        "list": league.word_list.slug,
        "roster": [member.roster_name for member in roster],
        "chat": Chat.objects.filter(league=league).values("service", *Chat.CHOICES).first(),
    }


def _rounds_hosted_by(user_id: int) -> list[dict[str, Any]]:
    # Only the words that have ended, since a host may be playing too.
    ended = LiveWord.objects.exclude(ended_at=None).order_by("number")
    hosted = LiveRound.objects.filter(host=user_id).prefetch_related(Prefetch("words", ended))
    return [
        model_to_dict(each, ["name", "seconds", "shows_rankings", "created_at"])
        | {"words": [word.answer for word in each.words.all()]}
        for each in hosted.order_by("pk")
    ]


def _guesses_by_game(player: Player) -> dict[int, tuple[tuple[int, str, str | None], ...]]:
    guesses = Guess.objects.filter(game__player=player.pk or 0).order_by("game_id", "turn")
    rows = guesses.values_list("game", "word", _utc_text("played_at"))
    return {game_id: tuple(own) for game_id, own in groupby(rows, itemgetter(0))}


def _utc_text(field: str) -> Cast:
    """Read a moment as text, which takes a fraction of the time of Django's conversion.

    On both databases it starts like "2026-07-30 14:00:00", in UTC.
    """
    return Cast(field, TextField())


def _local(utc_text: str | None, zone: tzinfo) -> str | None:
    if not utc_text:
        return None
    return datetime.fromisoformat(f"{utc_text[:19]}Z").astimezone(zone).isoformat()
