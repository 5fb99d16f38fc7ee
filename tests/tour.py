"""A walk through the pages of a busy site, in which every name and word is Russian."""

from datetime import timedelta

from django.utils import timezone

from game.models import Chat, LiveRound, WordList
from game.rules.calendar import day_date
from game.services.groups import challenges, leagues, rosters
from game.services.play import daily, new_games
from tests.live import Room
from tests.rosters import card_link
from tests.support import Web, make_list, make_member, make_set, play, run_jobs, set_daily

ANSWERS = "книга город театр поезд весна осень школа птица земля берег кошка мошка ножка ложка"
MISSES = ("весна", "школа", "птица", "земля", "берег", "поезд")


def tour(clock, language):
    """Yield each browser with an address for it. The site moves on between them."""

    def browser(player=None):
        return Web(player, headers={"Accept-Language": language})

    WordList.objects.update(is_default=False, is_published=False, name="Старый")
    words = make_list("ru-5", ANSWERS, "слово", language="ru", name="Русский", is_default=True)
    words.words.update(definition="значение")
    anna, boris = make_member("Анна", email="a@b.ru"), make_member("Борис", email="b@b.ru")
    guest, owner, member = browser(), browser(anna), browser(boris)
    for address in _GUEST_PAGES.split():
        yield guest, address
    for address in _MEMBER_PAGES.split():
        yield owner, address

    today = daily.site_today()
    league = leagues.create_league(
        user=anna.user, name="Клуб", word_list=words, today=today, allows_own_language=True
    )
    yield member, f"/leagues/join/{league.invite_token}/"
    leagues.join_league(user=boris.user, token=league.invite_token)
    set_daily(words, "кошка")
    owner.get("/")
    owner.guess("город", "ложка")
    owner.press("hint")
    yield owner, "/"
    owner.get("/")
    owner.guess("мошка", "кошка")
    member.get("/")
    member.guess(*MISSES)
    run_jobs()
    for web, player in ((owner, anna), (member, boris)):
        yield web, "/"
        yield web, f"/game/{player.games.get().pk}/review/"
    yield guest, "/review/?guesses=город+ложка+кошка&answer=кошка&list=ru-5"
    for address in ("/stats/", "/archive/", "/leaderboard/", "/leagues/"):
        yield owner, address
    yield from _league_pages(league, owner, browser(), anna.user, today)

    challenge = challenges.create_challenge(player=anna, word="театр", clue="сцена", address="")
    yield member, challenge.get_absolute_url()
    play(new_games.start_challenge(player=boris, challenge=challenge), "город", "театр")
    yield member, challenge.get_absolute_url()
    yield owner, challenge.get_absolute_url()
    yield owner, "/challenges/new/"

    word_set = make_set(anna, "кошка - зверь\nгород", name="Неделя", leagues=[league])
    yield from _set_pages(word_set, owner, member, guest, boris)
    yield from _live_pages(Room(owner, clock), browser(), member)
    clock.shift(timedelta(days=40))
    yield browser(anna), league.get_absolute_url()


_GUEST_PAGES = """/ /help/ /preferences/ /practice/ /archive/ /stats/ /stats/import/ /leaderboard/
    /review/ /challenges/new/ /leagues/ /join/ /accounts/login/ /accounts/signup/ /accounts/forgot/
    /accounts/reset/x/y/ /nowhere/"""
_MEMBER_PAGES = """/accounts/ /accounts/password/ /accounts/delete/ /leagues/ /leagues/new/ /sets/
    /sets/new/ /live/ /live/new/"""


def _league_pages(league, owner, stranger, user, today):
    here = league.get_absolute_url()
    yield owner, f"{here}chat/"
    yield owner, f"{here}roster/"
    chat = {"service": "slack", "address": "https://chat.invalid/", "last_sent_at": timezone.now()}
    Chat.objects.create(league=league, time_zone="UTC", **chat)
    (pupil,), _left_out = rosters.add_members(user=user, league_id=league.pk, text="Вера")
    month = f"{day_date(today):%Y-%m}/"
    for page in ("", month, f"day/{today}/", "language/", "chat/", "manage/", "leave/", "roster/"):
        yield owner, here + page
    yield owner, f"{here}roster/{pupil.pk}/"
    yield owner, f"{here}cards/"
    yield stranger, card_link(pupil)


def _set_pages(word_set, owner, member, guest, player):
    link, report = f"/sets/play/{word_set.token}/", f"/sets/{word_set.pk}/"
    yield guest, link
    yield member, link
    for _word in range(2):
        member.get(link)
        member.guess("кошка", "город")
        yield member, member.address
    yield member, f"{link}results/"
    for page in ("", "edit/", "delete/", f"players/{player.pk}/"):
        yield owner, report + page
    yield owner, "/sets/"


def _live_pages(room, guest, member):
    stage = f"{room.address}host/"
    for web in (guest, member):
        web.post("/join/", code=room.code, name="Галя")
    yield room.host, stage
    yield room.host, f"{room.address}room/"
    yield guest, room.address
    while room.stored.phase != LiveRound.Phase.PODIUM:
        room.press()
        yield room.host, stage
        yield guest, room.address
        room.wait(6)
        yield room.host, stage
        yield guest, room.address
        if guest.get(room.address).select("#guess-form"):
            guest.guess(room.answer)
            yield guest, room.address
            room.wait(600)
            yield room.host, stage
            yield member, room.address
    for page in ("results/", "delete/"):
        yield room.host, room.address + page
    yield room.host, "/live/"
