import pytest
from django.contrib.auth.models import Group
from django.core.management import CommandError, call_command

from accounts.models import User
from scripts.visitor import PASSWORD
from tests.support import Web, make_member, play_daily


@pytest.fixture
def admin(english):
    return Web(make_member("root", is_staff=True, is_superuser=True))


def test_an_admin_adds_a_member_and_makes_them_an_editor(admin):
    names = {"username": "zoe", "email": "zoe@example.org"}
    admin.post("/admin/accounts/user/add/", password1=PASSWORD, password2=PASSWORD, **names)
    zoe, editors = User.objects.get(username="zoe"), Group.objects.get()
    admin.post(f"/admin/accounts/user/{zoe.pk}/change/", is_active="on", groups=editors.pk, **names)
    web = Web()
    web.log_in("zoe")
    assert web.get("/admin/game/wordlist/").says("h1") == "Select word list to change"


def test_deleting_a_member_shows_no_word(ada, admin):
    play_daily(ada, 2)
    address = f"/admin/accounts/user/{ada.user_id}/delete/"
    assert "solar" not in admin.get(address).source.lower()
    admin.post(address, post="yes")
    assert not User.objects.filter(username="ada").exists()


def test_making_an_admin_with_a_members_email_is_explained(ada):
    with pytest.raises(CommandError, match="already has an account"):
        call_command("createsuperuser", interactive=False, username="root", email="ADA@example.org")
