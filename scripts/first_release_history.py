"""Two days on a site of the first release, over HTTP, and notes of what each person then had."""

import json
import re
from typing import Any

from scripts.servers import Site
from scripts.visitor import PASSWORD, Reply, Visitor

# The bundled words that the history uses.
WORDS = "crane beast bland plant slate house mouse abbey zebra tiger planet garden fish".split()  # noqa: SIM905
_JULY_30, _AUGUST_2 = 211, 214  # Puzzle numbers.
_RECORD = '{"guesses": {"3": 2, "fail": 1}, "currentStreak": 1, "maxStreak": 2}'
# Name, slug, language, answers and other guesses. Later releases bundle a list called es-5.
_LISTS = (
    ("Español", "es-5", "es", "árbol - planta\nniños - chicos\nlápiz", "señal\nperro"),
    ("Ελληνικά", "greek", "el", "λόγος - word\nδάσος", "σάλος\nδόλος"),
)


class Person(Visitor):
    """A browser, with the API token of whoever is logged in to it."""

    token = ""

    def api(self, route: str, body: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"}
        method, data = ("GET", None) if body is None else ("POST", body.encode())
        self.connection.request(method, f"/api/{route}", data, headers)
        response = self.connection.getresponse()
        text = response.read().decode()
        assert response.status < 300, (route, response.status, text)
        return json.loads(text)

    def request(
        self, path: str, form: dict[str, object] | None = None, htmx: bool = False
    ) -> Reply:
        self.connection.close()  # The server may have dropped it while others took their turns.
        return super().request(path, form, htmx)

    def send(self, path: str, **form: object) -> None:
        reply = self.request(path, form)
        assert reply.status == 302, (path, reply)

    def read(self, path: str) -> str:
        reply = self.request(path)
        assert reply.status == 200, (path, reply)
        return reply.text

    def play(self, path: str, *words: str) -> None:
        self.open(path)
        for word in words:
            assert "data-tile" in self.guess(word).text, (path, word)

    def press(self, move: str, **form: object) -> None:
        reply = self.request(self.action, {"do": move, "game": self.game, **form}, htmx=True)
        assert reply.status == 200, reply

    def everything(self) -> Any:
        return json.loads(self.read("/download/everything.json"))

    def sees(self) -> dict[str, Any]:
        """All that is this person's, read only in ways that every release promises to keep."""
        everything = self.everything()
        ids = [game["id"] for game in everything["games"]]
        seen = {
            "everything": everything,
            "games.csv": self.read("/download/games.csv").splitlines(),
            "tiles": [_tiles(self.read(f"/game/{each}/")) for each in ids],
        }
        if self.token:
            routes = ("history", "statistics", "leaderboard", *ids)
            seen["api"] = {str(route): self.api(f"game/{route}") for route in routes}
        return seen


def _tiles(page: str) -> str:
    found = re.findall(r'<span data-tile data-state="(\w+)"[^>]*>([^<]+)<', page.split("<main")[1])
    return " ".join(f"{letter}:{state}" for state, letter in found)


def _found(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    assert match, (pattern, text)
    return match[1]


class History:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.notes: dict[str, Any] = {}
        names = ("root", "editor", "ada", "Émile", "leaver", "forgetful", "guest", "maker")
        self.people = {name: Person(site.port) for name in names}

    def play_july(self) -> None:
        root, editor, ada, emile, leaver, _forgetful, guest, maker = self.people.values()
        self._make_accounts()
        self._make_lists(editor)
        self._set_words(root, _JULY_30, {"en-5": "crane", "es-5": "niños"})

        ada.send("/preferences/", theme="dark", keyboard_layout="dvorak", is_listed="on")
        ada.send("/stats/import/", statistics=_RECORD)
        ada.send("/leagues/new/", name="Club", drop_worst=1)
        invitation = _found(r"(/leagues/join/[\w-]+/)", ada.read("/leagues/1/"))
        for member in (emile, leaver):
            member.send(invitation)
        ada.play("/", "beast", "crane")
        emile.play("/", "beast", "slate", "plant", "crane")
        leaver.play("/", "crane")
        guest.play("/", "beast", "slate", "plant", "house", "mouse", "bland")
        guest.send("/stats/import/", statistics=_RECORD)
        ada.play("/?list=es-5", "señal", "niños")
        ada.press("report-answer")
        guest.press("report-word", word="qwert")

        maker.request("/")
        for person, word in ((ada, "Marta"), (maker, "Pedro"), (ada, "planet")):
            person.send("/challenges/new/", word=word, clue="¿Quién?")
        marta, planet = (self._challenge(ada, word) for word in ("marta", "planet"))
        pedro = self._challenge(maker, "pedro")
        guest.play(marta, "beast", "marta")
        emile.play(marta, "slate")
        guest.play(pedro, "crane")
        emile.play(planet, "garden")
        ada.send(f"{planet}delete/")
        self.notes |= {"invitation": invitation, "challenge": marta}

    def play_august(self) -> None:
        root, editor, ada, emile, leaver, _forgetful, guest, _maker = self.people.values()
        self._set_words(root, _AUGUST_2, {"en-5": "plant", "es-5": "árbol", "greek": "λόγος"})
        self._set_words(editor, _AUGUST_2 + 1, {"en-5": "tiger"})
        ada.read("/leagues/1/")  # Stores July's final table.
        leaver.send("/accounts/delete/", password=PASSWORD)
        del self.people["leaver"]

        # A guest's game becomes practice when they log in to an account that has played it too.
        phone = self.people["Émile's phone"] = Person(self.site.port)
        phone.play("/", "house")
        emile.send("/preferences/", theme="light", keyboard_layout="azerty", is_listed="on")
        emile.play("/", "slate", "plant")
        phone.log_in("Émile")

        ada.send("/preferences/", **ada.everything()["preferences"] | {"hard_mode": True})
        for person in (ada, guest):
            person.play("/", "slate")
            person.play("/?list=es-5", "señal")
            person.play("/?list=greek", "σάλος")
            person.press("hint")
            person.press("hint")
            person.play("/practice/?list=es-5", "perro")
            person.press("count")
        emile.play("/daily/3/", "abbey")
        emile.play("/practice/?list=greek", "δόλος")
        emile.press("give-up")
        for name in ("ada", "Émile"):
            person = self.people[name]
            person.connection.close()
            login = json.dumps({"username": name, "password": PASSWORD})
            person.token = person.api("auth/login", login)["accessToken"]
            for words in (["beast", "bland"], ["beast"]):
                game = person.api("game/seed", "bland")
                for word in words:
                    person.api(f"game/{game}/word", word)
        self._take_notes()

    def _take_notes(self) -> None:
        root, editor, ada = (self.people[name] for name in ("root", "editor", "ada"))
        action = {"action": "issue_reset_links", "_selected_action": 6}
        links = root.request("/admin/accounts/user/", action).text
        preview = editor.request("/admin/game/wordlist/6/import/", {"pasted": "gatos"})
        invited = Person(self.site.port)
        invited.request(self.notes["invitation"])
        self.notes |= {
            "reset_link": _found(r"(/accounts/reset/[\w/-]+)", links),
            "import_at_preview": preview.field("import"),
            "invited_cookies": invited.cookies,
            "open_form_token": ada.request("/").field("csrfmiddlewaretoken"),
            "seasons": {m: ada.read(f"/leagues/1/{m}.csv") for m in ("2026-07", "2026-08")},
            "exports": {
                slug: editor.read(f"/admin/game/wordlist/{pk}/export/")
                for pk, slug in ((6, "es-5"), (7, "greek"))
            },
            "people": {
                name: {"sees": each.sees(), "cookies": each.cookies, "token": each.token}
                for name, each in self.people.items()
            },
        }

    def _make_accounts(self) -> None:
        self.site.settings["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
        details = ("--noinput", "--username=root", "--email=root@example.org")
        self.site.run("createsuperuser", *details).check_returncode()
        root = self.people["root"]
        root.log_in("root")
        for number, name in enumerate(("editor", "ada", "Émile", "leaver", "forgetful")):
            person, email = self.people[name], f"member{number}@example.org"
            person.request("/accounts/signup/")
            person.send(
                "/accounts/signup/", username=name, email=email, password=PASSWORD, country="ES"
            )
        editor = {"username": "editor", "email": "editor@example.org", "is_active": "on"}
        root.send("/admin/accounts/user/2/change/", **editor, groups=1)

    def _make_lists(self, editor: Person) -> None:
        for pk, (name, slug, language, answers, guesses) in enumerate(_LISTS, start=6):
            fields = {"name": name, "slug": slug, "language": language, "length": 5}
            editor.send("/admin/game/wordlist/add/", **fields, is_published="on")
            importer = f"/admin/game/wordlist/{pk}/import/"
            for words, as_answers in ((answers, "on"), (guesses, "")):
                preview = editor.request(importer, {"pasted": words, "as_answers": as_answers})
                editor.send(importer, **{"import": preview.field("import"), "confirm": ""})
        page = editor.read("/admin/game/word/?q=zebra&word_list__id__exact=2")
        word = _found(r'name="_selected_action" value="(\d+)"', page)
        editor.send("/admin/game/word/", action="remove", _selected_action=word)

    @staticmethod
    def _set_words(editor: Person, day: int, words: dict[str, str]) -> None:
        for slug, word in words.items():
            editor.send("/admin/game/dailypuzzle/", list=slug, day=day, do="set", word=word)

    @staticmethod
    def _challenge(maker: Person, word: str) -> str:
        tokens = {each["answer"]: each["token"] for each in maker.everything()["challenges"]}
        return f"/challenges/{tokens[word]}/"
