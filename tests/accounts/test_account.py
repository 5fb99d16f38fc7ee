from accounts.models import Player, User
from game.models import Game
from scripts.visitor import PASSWORD
from tests.support import Web, make_member, play_daily

NEW = "nine amber doors"


def test_changing_the_email_needs_the_password_and_a_free_address(ada, web):
    make_member("bob")
    assert "not your password" in web.post("/accounts/", email="new@example.org").says(".errorlist")
    taken = web.post("/accounts/", email="BOB@example.org", current_password=PASSWORD)
    assert "already has an account" in taken.says(".errorlist")
    web.post("/accounts/", email="new@example.org", country="NZ", current_password=PASSWORD)
    ada.user.refresh_from_db()
    assert (ada.user.email, ada.user.country.code) == ("new@example.org", "NZ")


def test_changing_the_password_ends_other_logins(ada, web):
    elsewhere = Web(ada)
    page = web.post(
        "/accounts/password/", old_password=PASSWORD, new_password1=NEW, new_password2=NEW
    )
    assert page.says(".messages") == "Your password is changed."
    assert elsewhere.get("/accounts/").says("h1") == "Log in"
    assert elsewhere.log_in("ada", NEW).select("#logout")


def test_deleting_an_account_takes_its_games_and_no_others(ada, web):
    others = play_daily(make_member("bob"), 2).game
    play_daily(ada, 3)
    assert "not your password" in web.post("/accounts/delete/", password="x").says(".errorlist")
    assert not web.post("/accounts/delete/", password=PASSWORD).select("#logout")
    assert (User.objects.count(), Player.objects.count(), Game.objects.get()) == (1, 1, others)


def prefer(web, **choices):
    return web.post("/preferences/", **{"theme": "system", "keyboard_layout": "qwerty"} | choices)


def test_preferences_shape_the_page(guest):
    page = prefer(guest, theme="dark", high_contrast="on", keyboard_layout="azerty")
    assert (page.html["data-theme"], page.html.has_attr("data-contrast")) == ("dark", True)
    assert "".join(key.text for key in page.select("[data-key]")).startswith("AZERTY")
    assert prefer(guest, time_zone="Mars/Olympus").status == 400


def test_hard_mode_starts_only_before_the_first_guess_and_ends_at_any_time(guest):
    guest.get("/daily/1/")
    guest.guess("beast")
    guest.get("/daily/2/")
    guest.press("hint")
    prefer(guest, hard_mode="on")
    guest.guess("beast")
    assert list(Game.objects.order_by("day").values_list("hard_mode", flat=True)) == [
        False,
        True,
        True,
    ]
    prefer(guest)
    assert not Game.objects.filter(hard_mode=True).exists()


def test_preferences_sent_late_change_only_what_their_user_changed(ada, web):
    stale = web.get("/preferences/")
    prefer(web, hard_mode="on", keyboard_layout="dvorak")
    web.page = stale
    web.submit("main form", theme="dark", keyboard_layout="qwerty", is_listed="on")
    ada.refresh_from_db()
    assert (ada.theme, ada.hard_mode, ada.keyboard_layout) == ("dark", True, "dvorak")
    assert not ada.is_listed


def test_an_account_page_sent_late_keeps_a_newer_email(ada, web):
    stale = web.get("/accounts/")
    web.post("/accounts/", email="new@example.org", current_password=PASSWORD)
    web.page = stale
    web.submit("main form", email="ada@example.org", country="NZ")
    ada.user.refresh_from_db()
    assert (ada.user.email, ada.user.country.code) == ("new@example.org", "NZ")


def test_a_false_opening_value_does_not_change_the_email_without_the_password(ada, web):
    web.post("/accounts/", email="new@example.org", **{"initial-email": "new@example.org"})
    assert User.objects.get().email == "ada@example.org"


def test_a_new_password_has_the_same_limit_as_at_sign_up(web):
    long = "nine amber doors " * 300
    page = web.post(
        "/accounts/password/", old_password=PASSWORD, new_password1=long, new_password2=long
    )
    assert "at most 1000" in page.says(".errorlist")


def test_a_longer_password_that_was_set_earlier_still_deletes_the_account(ada):
    ada.user.set_password("x" * 5_000)
    ada.user.save()
    Web(ada).post("/accounts/delete/", password="x" * 5_000)
    assert not User.objects.exists()
