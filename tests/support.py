"""Builders and a browser without JavaScript, shared by the tests."""

from copy import deepcopy
from functools import cache

from bs4 import BeautifulSoup
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Group
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import Player, User
from core import outbox
from game import services
from game.models import Word, WordList
from game.rules.calendar import day_date
from game.rules.keyboards import propose_keyboard
from game.rules.letters import count_tiles
from game.services.groups.sets import set_play, word_sets
from game.services.play import daily
from game.services.words import keyboards
from scripts.visitor import PASSWORD

TODAY = 211
ANSWERS = """abide apple bland crane creek crypt growl heron knoll quest sharp shill skill solar
    spill still swill those"""
GUESSES = """alley allow beast board brace brain crown error geese guess hello label mould organ
    photo plain plane plank plant print raise rents shows shred slows slurs soils speed train"""
MISSES = ("beast", "brain", "plain", "plane", "plant", "plank")
SOLAR_GAME = ("rents", "shred", "slurs", "soils", "solar")
_MARKS = {"correct": "G", "present": "Y", "absent": "-"}


def marks(colours):
    return "".join(_MARKS.get(colour, "") for colour in colours)


def make_list(slug, answers, guesses="", language="en", **fields):
    answers, guesses = answers.split(), guesses.split()
    fields = {
        "name": slug,
        "has_answers": bool(answers),
        "length": count_tiles((answers or guesses)[0]),
        **fields,
    }
    word_list = WordList(slug=slug, language=language, **fields)
    keyboards.fit_keyboard(
        word_list, propose_keyboard("".join(answers + guesses), language, word_list.folds)
    )
    word_list.save()
    Word.objects.bulk_create(
        Word(word_list=word_list, text=text, is_answer=text in answers, definition=f"sense {n}")
        for n, text in enumerate(answers + guesses)
    )
    return word_list


@cache
def _hashed_password():
    return make_password(PASSWORD)


def make_member(name, **fields):
    fields = {"email": f"{name}@example.org", "password": _hashed_password(), **fields}
    return Player.objects.create(user=User.objects.create(username=name, **fields))


def make_editor(name="edith"):
    player = make_member(name, is_staff=True)
    player.user.groups.add(Group.objects.get(name="Word editors"))
    return player


def set_daily(word_list, answer, day=None):
    date = day_date(day or daily.site_today())
    return word_list.puzzles.get_or_create(date=date, defaults={"answer": answer})[0]


def play(game, *words):
    board = services.own_board(player=game.player, game_id=game.pk)
    for word in words:
        board = services.submit_guess(player=game.player, game_id=game.pk, word=word)
    return board


def seeded(player, answer, *words, hard=False, word_list=None):
    word_list = word_list or services.find_list()
    game = services.start_seeded(player=player, word_list=word_list, answer=answer, hard_mode=hard)
    return play(game, *words)


def play_daily(player, guesses, day=None, hard=False, hint=False):
    """Win a daily puzzle in so many guesses, or with 0 lose it."""
    word_list, day = services.find_list(), day or daily.site_today()
    answer = set_daily(word_list, "solar", day).answer
    game = services.start_daily(
        player=player, word_list=word_list, day=day, today=day, hard_mode=hard
    )
    if hint:
        services.take_hint(player=player, game_id=game.pk)
    return play(game, *(["crypt"] * (guesses - 1) + [answer] if guesses else ["crypt"] * 6))


def make_set(player, words="cat believe island", name="Week 3", **fields):
    return word_sets.create_set(user=player.user, name=name, source=words, **fields).word_set


def make_guest(name):
    return Player.objects.create(guest_key=f"{name}-{Player.objects.count()}", guest_name=name)


def play_set_word(player, word_set, answer, *words, attempt=1):
    token = word_set.words.get(answer=answer).token
    return play(set_play.start_word(player=player, token=token, attempt=attempt), *words)


def run_jobs():
    while outbox.run_next():
        continue


def queries_for(web, address):
    with CaptureQueriesContext(connection) as queries:
        assert web.get(address).status == 200
    return len(queries)


class Page(BeautifulSoup):
    def __init__(self, response):
        self.response, self.status = response, response.status_code
        self.source = response.content.decode()
        super().__init__(self.source, "html.parser")

    def says(self, selector="main"):
        return " ".join(" ".join(found.get_text(" ") for found in self.select(selector)).split())

    def rows(self):
        """The played rows, such as `BEAST G-G--`."""
        rows = (row.select("[data-tile]") for row in self.select(".row"))
        played = (tiles for tiles in rows if tiles[0].text)
        return [
            f"{''.join(t.text for t in tiles)} {marks(t['data-state'] for t in tiles)}"
            for tiles in played
        ]

    def table(self, selector="table.data"):
        rows = self.select_one(selector).select("tr:not(thead tr)")
        return [[" ".join(cell.text.split()) for cell in row.select("th, td")] for row in rows]


class Web:
    """Follows redirects, keeps cookies, and submits the forms that it was shown."""

    def __init__(self, player=None, **defaults):
        self.client = Client(**defaults)
        if player:
            self.client.force_login(player.user, "accounts.backends.LoginBackend")

    def get(self, address, **options):
        self.page = Page(self.client.get(address, follow=True, **options))
        return self.page

    def post(self, address, /, htmx=False, **data):
        headers = {"HX-Request": "true"} if htmx else {}
        page = Page(self.client.post(address, data, follow=True, headers=headers))
        if not htmx:
            self.page = page
        return page

    def submit(self, selector, htmx=False, **data):
        form = self.page.select_one(selector)
        hidden = {field["name"]: field.get("value", "") for field in form.select("[type=hidden]")}
        return self.post(form.get("action") or self.address, htmx, **hidden | data)

    def edit(self, selector, **changes):
        """Send a form with all that it shows, as a browser does. `None` unticks a box."""
        form, shown = self.page.select_one(selector), {}
        for field in form.select("input[name]:not([type=submit], [type=file]), select[name]"):
            if field.name == "select":
                chosen = (
                    field.select("[selected]")
                    or field.select("option")[: not field.has_attr("multiple")]
                )
                values = [option["value"] for option in chosen]
            elif field.get("type") == "checkbox":
                values = [field.get("value", "on")] * field.has_attr("checked")
            else:
                values = [field.get("value", "")]
            shown.setdefault(field["name"], []).extend(values)
        sent = {name: value for name, value in (shown | changes).items() if value is not None}
        return self.post(form.get("action") or self.address, **sent)

    def submit_twice(self, selector, *, first_arrives=False, **data):
        """Tap twice. The browser drops the first reply, perhaps after keeping its cookies."""
        page, cookies = self.page, deepcopy(self.client.cookies)
        self.submit(selector, **data)
        self.page = page
        if not first_arrives:
            self.client.cookies = cookies
        return self.submit(selector, **data)

    def guess(self, *words, **options):
        return [self.submit("#guess-form", guess=word, **options) for word in words][-1]

    def press(self, move, **options):
        return self.submit("#tools", do=move, **options)

    @property
    def address(self):
        return self.page.response.wsgi_request.get_full_path()

    def sign_up(self, name, **fields):
        fields = {"username": name, "email": f"{name}@example.org", "password": PASSWORD} | fields
        return self.post("/accounts/signup/", **fields)

    def log_in(self, name, password=PASSWORD, **fields):
        return self.post("/accounts/login/", username=name, password=password, **fields)
