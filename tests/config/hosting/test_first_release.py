"""The people of a first release's site come back after an upgrade, and carry on.

`scripts/first_release.py` recorded the sites. Their clocks go on from where they stopped, so no
login or token has expired, whatever today's date is.
"""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from scripts.first_release_history import Person
from scripts.servers import MANAGE, Site, at_moment, wait_until
from scripts.visitor import PASSWORD

STORED = Path(__file__).parents[2] / "stored" / "release-1"
AN_HOUR_LATER = "2026-08-02T15:00:00Z"
USUAL_WAY = ("sqlite", "in-place", "sqlite")
WAYS = [
    pytest.param(way, id="-".join(way), marks=[pytest.mark.system] * (way != USUAL_WAY))
    for way in (
        USUAL_WAY,
        ("sqlite", "restored", "sqlite"),
        ("sqlite", "restored", "postgresql"),
        ("postgresql", "in-place", "postgresql"),
        ("postgresql", "restored", "postgresql"),
    )
]


class Upgraded:
    def __init__(self, site, notes, answers):
        self.site, self.notes, self.answers = site, notes, answers
        # Read before any test makes a move, so that the tests can run in any order.
        self.first_seen = {name: self.browser_of(name).sees() for name in notes["people"]}
        ada, editor = self.browser_of("ada"), self.browser_of("editor")
        self.seasons = {month: ada.read(f"/leagues/1/{month}.csv") for month in notes["seasons"]}
        self.exports = {
            slug: editor.read(f"/admin/game/wordlist/{pk}/export/")
            for pk, slug in ((6, "es-5"), (7, "greek"))
        }

    def browser_of(self, name):
        """With only the cookies and token that the first release gave."""
        person, noted = Person(self.site.port), self.notes["people"][name]
        person.cookies, person.token = dict(noted["cookies"]), noted["token"]
        return person

    def stranger(self):
        person = Person(self.site.port)
        person.read("/")
        return person

    def games_in_progress(self, name):
        games = self.notes["people"][name]["sees"]["everything"]["games"]
        return [game for game in games if game["result"] == "playing"]


@pytest.fixture(scope="module", params=WAYS)
def upgraded(request, tmp_path_factory):
    source, way, target = request.param
    stored, root = STORED / source, tmp_path_factory.mktemp("upgraded")
    site = Site(root / "data", at_moment(MANAGE, AN_HOUR_LATER))
    if target == "postgresql":
        site.settings["DATABASE_URL"] = request.getfixturevalue("postgres").new_database(root.name)
    with zipfile.ZipFile(stored / "backup.zip") as backup:
        with closing(sqlite3.connect(backup.extract("wordhall.sqlite3", root))) as database:
            answers = dict(database.execute("SELECT id, answer FROM game_game"))
        if way == "restored":
            restored = site.run("restore", stored / "backup.zip")
            assert restored.returncode == 0, restored.stderr
        elif source == "sqlite":
            backup.extractall(site.folder)  # It is a copy of the data folder's two files.
        else:
            backup.extract("secret.key", site.folder)
            with psycopg.connect(site.settings["DATABASE_URL"]) as database:
                database.execute((stored / "database.sql").read_text("utf-8"))
    notes = json.loads((stored / "notes.json").read_text("utf-8"))
    try:
        yield Upgraded(site.start(), notes, answers)
    finally:
        site.stop()
    assert "Traceback" not in site.log.read_text()


def only_like(new, old):
    """`new` without the fields that `old` lacks, since a release may add some."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: only_like(value, old[key]) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(only_like, new, old))
    return new


def game_of(person, game_id):
    return next(game for game in person.everything()["games"] if game["id"] == game_id)


def is_accepted(person, word):
    turn = person.turn
    person.guess(word)
    return person.turn > turn


def test_everyone_is_still_known_and_has_all_that_they_had(upgraded):
    had = {name: noted["sees"] for name, noted in upgraded.notes["people"].items()}
    # The one intended difference: a share text names any list but the site's default.
    spanish = had["ada"]["api"]["5"]
    spanish["share"] = spanish["share"].replace("Wordhall 211", "Wordhall 211 (Español)")
    for name, seen in had.items():
        assert only_like(upgraded.first_seen[name], seen) == seen, name
    assert upgraded.seasons == upgraded.notes["seasons"]


@pytest.mark.parametrize(
    ("name", "modes"),
    [
        ("ada", {"daily", "practice"}),
        ("Émile", {"challenge", "practice"}),
        ("guest", {"daily", "challenge", "practice"}),
    ],
    ids=["member", "challenged-member", "guest"],
)
def test_games_in_progress_can_be_won(upgraded, name, modes):
    person = upgraded.browser_of(name)
    games = [game for game in upgraded.games_in_progress(name) if game["mode"] != "seeded"]
    assert {game["mode"] for game in games} >= modes
    for game in games:
        answer = upgraded.answers[game["id"]].upper()
        person.play(f"/game/{game['id']}/", answer)
        now = game_of(person, game["id"])
        assert (now["result"], now["guesses"]) == ("won", [*game["guesses"], answer])
        assert now["hints"] == game["hints"]
        person.read(f"/game/{game['id']}/review/")
    if name == "ada":
        assert ",ada,5," in person.read("/leagues/1/2026-08.csv")


def test_an_old_token_finishes_its_game_and_starts_another(upgraded):
    ada = upgraded.browser_of("ada")
    ada.cookies = {}
    (begun,) = (
        each["id"] for each in upgraded.games_in_progress("ada") if each["mode"] == "seeded"
    )
    new = ada.api("game/seed", "bland")
    assert new > max(upgraded.answers)
    for game, words in ((begun, ["BEAST", "BLAND"]), (new, ["BLAND"])):
        ada.api(f"game/{game}/word", "bland")
        now = ada.api(f"game/{game}")
        assert (now["result"], now["words"]) == ("WIN", words)


def test_old_passwords_log_in(upgraded):
    for typed, name in (("ada", "ada"), ("éMILE", "Émile"), ("root@example.org", "root")):
        person = upgraded.stranger()
        person.log_in(typed)
        assert person.everything()["account"]["username"] == name
    person.read("/admin/accounts/user/")
    deleted = {"username": "leaver", "password": PASSWORD}
    assert upgraded.stranger().request("/accounts/login/", deleted).status == 200


def test_an_old_reset_link_sets_a_password(upgraded):
    person, link = upgraded.stranger(), upgraded.notes["reset_link"]
    assert person.request(link).status == 302
    form = f"{link.rstrip('/').rpartition('/')[0]}/set-password/"
    person.send(form, new_password1="nine red bridges", new_password2="nine red bridges")
    upgraded.stranger().send("/accounts/login/", username="forgetful", password="nine red bridges")


def test_a_form_that_was_left_open_can_be_sent(upgraded):
    ada = upgraded.browser_of("ada")
    ada.send(
        "/challenges/new/", word="Lucia", csrfmiddlewaretoken=upgraded.notes["open_form_token"]
    )
    assert "lucia" in [each["answer"] for each in ada.everything()["challenges"]]


def test_an_old_invitation_still_waits_and_admits(upgraded):
    person, link = Person(upgraded.site.port), upgraded.notes["invitation"]
    person.cookies = dict(upgraded.notes["invited_cookies"])
    person.sign_up("newcomer")
    assert link in person.read("/")
    person.send(link)
    assert [league["name"] for league in person.everything()["leagues"]] == ["Club"]


def test_an_old_challenge_link_can_be_played(upgraded):
    person, link = upgraded.stranger(), upgraded.notes["challenge"]
    assert "¿Quién?" in person.read(link)
    person.play(link, "beast", "slate", "marta")
    assert [game["result"] for game in person.everything()["games"]] == ["won"]
    assert "3/6" in upgraded.browser_of("ada").read(link)


def test_an_old_guest_brings_their_challenge_to_a_new_account(upgraded):
    maker = upgraded.browser_of("maker")
    maker.sign_up("pedro")
    elsewhere = upgraded.stranger()
    elsewhere.log_in("pedro")
    assert [each["answer"] for each in elsewhere.everything()["challenges"]] == ["pedro"]


def test_the_hosts_own_lists_stay_theirs_strict_and_whole(upgraded):
    had = upgraded.notes["exports"]
    assert upgraded.exports["es-5"] == had["es-5"]
    # The first release stored a final sigma as any other.
    assert upgraded.exports["greek"] == had["greek"].replace("σ,", "ς,")
    person = upgraded.stranger()
    assert "Español" in person.open("/?list=es-5").text
    # The bundled es-5 has "mundo", and would take "arbol" for "árbol".
    words = ("mundo", "arbol", "senal", "señal", "árbol")
    assert [word for word in words if is_accepted(person, word)] == ["señal", "árbol"]
    assert [game["result"] for game in person.everything()["games"]] == ["won"]


def test_a_bundled_list_is_brought_up_to_date_around_an_editors_change(upgraded):
    person = upgraded.stranger()
    person.open("/?list=en-5")
    # The recorded list lacks "salet", and its editor removed "zebra".
    assert [word for word in ("zebra", "salet") if is_accepted(person, word)] == ["salet"]


def test_an_import_that_was_left_at_its_preview_has_expired(upgraded):
    """The first release kept no file, and confirming reads the file again."""
    editor, waiting = upgraded.browser_of("editor"), upgraded.notes["import_at_preview"]
    editor.send("/admin/game/wordlist/6/import/", **{"import": waiting, "confirm": ""})
    assert "has expired" in editor.read("/admin/game/wordlist/6/import/")
    assert "gatos" not in editor.read("/admin/game/wordlist/6/export/")


def test_old_games_are_rated(upgraded):
    ada = upgraded.browser_of("ada")
    wait_until(lambda: game_of(ada, 1)["skill"] is not None, "an old game's rating")
