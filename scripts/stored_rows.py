"""Plays a short history through the real pages, so that every table gets rows."""

from datetime import UTC, datetime, timedelta

import time_machine
from django.contrib.auth.models import Group, Permission
from django.test import Client

from accounts.cards import card_signature
from accounts.models import User
from accounts.services import create_member
from core import outbox
from core.logo import logo_changes
from core.site_settings import save_site_settings
from game.models import Challenge, Chat, Game, League, LiveRound, WordImport, WordList, WordSet
from game.services.coach import ratings
from game.services.words import importing
from game.services.words.import_preview import preview_import
from scripts.visitor import PASSWORD

_RECORD = '{"guesses": {"3": 2, "fail": 1}, "currentStreak": 1, "maxStreak": 2}'


def _visitor(name: str = "") -> Client:
    client = Client(headers={"Host": "localhost"})
    account = {"username": name, "email": f"{name}@example.org", "password": PASSWORD}
    if name:
        client.post("/accounts/signup/", account | {"country": "ES"})
    return client


def _play(client: Client, address: str, *words: str) -> None:
    for turn, word in enumerate(words, start=1):
        client.post(address, {"guess": word, "turn": turn})


def _make_list(editor: Client) -> None:
    fields = {"name": "Español", "slug": "es", "language": "es", "length": 5, "is_published": "on"}
    editor.post("/admin/game/wordlist/add/", fields)
    importer = f"/admin/game/wordlist/{WordList.objects.get().pk}/import/"
    for words in ({"pasted": "niños - chicos", "as_answers": "on"}, {"pasted": "señal\nperro"}):
        editor.post(importer, words)
        editor.post(importer, {"import": WordImport.objects.get().pk, "confirm": ""})
    editor.post(importer, {"pasted": "gatos"})  # Left at its preview.
    preview = preview_import(word_list=WordList.objects.get(), data="lunes", as_answers=False)
    importing.stage(preview)  # Cut off before it was published.
    editor.post("/admin/game/dailypuzzle/", {"list": "es", "day": 212, "do": "reveal"})


def _play_live(host: Client, player: Client, clock: time_machine.Traveller) -> None:
    host.post("/live/new/", {"words": f"set:{WordSet.objects.get().pk}"})
    room = LiveRound.objects.get()
    address = room.get_absolute_url()
    player.post("/join/", {"code": room.code, "name": "Kim"})
    host.post(f"{address}host/", {"step": room.step})
    clock.shift(timedelta(seconds=10))
    _play(player, f"{address}?word=1", "arvol", "árbol")
    for move in ("end", "again"):
        host.post(f"{address}host/", {"do": move})


def fill() -> None:
    with time_machine.travel(datetime(2026, 7, 30, 14, tzinfo=UTC)) as clock:
        editor, ada, guest = _visitor("editor"), _visitor("ada"), _visitor()
        staff = User.objects.get(username="editor")
        staff.is_staff = True
        staff.save()
        staff.groups.add(Group.objects.get())
        staff.user_permissions.add(Permission.objects.get(codename="view_user"))
        _make_list(editor)

        ada.post("/preferences/", {"theme": "dark", "keyboard_layout": "dvorak", "is_listed": "on"})
        mia = create_member(username="Mia")  # With no email or password.
        mia.identities.create(issuer="https://login.example.org", subject="mia-1")
        ada.post("/stats/import/", {"statistics": _RECORD})
        ada.post("/leagues/new/", {"name": "Club", "drop_worst": 1})
        league = League.objects.get()
        league.language_choices.create(
            user=staff, word_list=league.word_list, month=league.open_month
        )
        editor.post(f"/leagues/join/{league.invite_token}/")
        league.kept_out_of_chat.add(staff)
        # Switched off below, so that no server that opens this database posts to it.
        chat = Chat.objects.create(
            league=league, service="mattermost", address="https://chat.invalid/x", time_zone="UTC"
        )
        ada.post(f"{league.get_absolute_url()}roster/", {"names": "Sam\nAbuela"})
        sam, pupil = User.objects.get(roster_name="Sam"), _visitor()
        pupil.post(f"/card/{sam.pk}/{card_signature(sam)}/")
        _play(pupil, "/", "perro")
        ada.post("/", {"do": "hint"})
        _play(ada, "/", "señal", "niños")
        _play(ada, "/daily/3/", *["perro"] * 6)
        _play(ada, "/practice/", "perro")
        ada.post("/", {"do": "report-answer"})
        ada.post("/challenges/new/", {"word": "Marta", "clue": "Tía"})
        _play(guest, Challenge.objects.get().get_absolute_url(), "perro", "marta")
        ada.post(
            "/sets/new/", {"name": "Week 1", "words": "árbol - tree\nyo", "leagues": league.pk}
        )
        word_set = WordSet.objects.get()
        guest.post(word_set.play_url, {"name": "Kim"})
        word = word_set.words.get().get_absolute_url()
        _play(guest, word, *["arbol"] * 6)
        _play(guest, f"{word}?attempt=2", "árbol")
        _play(pupil, word, "arvol")
        guest.post("/", {"do": "report-word", "word": "leche"})
        _play_live(ada, guest, clock)

        for game_id in Game.objects.values_list("pk", flat=True):
            ratings.rate_game.run(game_id)

        chat.is_on, chat.problem = False, Chat.Problem.NOT_ALLOWED
        chat.save()
        clock.shift(timedelta(days=3))
        ada.get(league.get_absolute_url())  # Stores July's final table.
        token = ada.get("/accounts/").content.decode().partition('middlewaretoken" value="')[2][:64]
        ada.post("/accounts/revoke-tokens/", {"csrfmiddlewaretoken": token})  # A recorded form.
        save_site_settings({"contact": "The office", **logo_changes(b"GIF89a;")})
        outbox.plan_daily_jobs()
        guest.post("/accounts/login/", {"username": "ada", "password": "a mistake"})
