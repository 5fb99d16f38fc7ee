import pytest
from django.apps import apps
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


@pytest.mark.parametrize("by", ["member", "admin"])
def test_a_deleted_members_name_is_in_no_table(admin, by):
    zelda = make_member("zelda", email="princess@example.org")
    admin.post("/admin/accounts/user/", action="issue_reset_links", _selected_action=zelda.user_id)
    for name in ("Zelda", "princess@example.org"):
        Web().log_in(name, "wrong")
    if by == "member":
        Web(zelda).post("/accounts/delete/", password=PASSWORD)
    else:
        admin.post(f"/admin/accounts/user/{zelda.user_id}/delete/", post="yes")
    stored = str([list(model.objects.values()) for model in apps.get_models()]).lower()
    assert "issued a password reset link" in stored
    assert "zelda" not in stored
    assert "princess" not in stored


@pytest.mark.parametrize(
    ("address", "fields"),
    [
        ("/accounts/delete/", {"password": PASSWORD}),
        ("/admin/accounts/user/{}/delete/", {"post": "yes"}),
        ("/admin/accounts/user/", {"action": "delete_selected", "post": "yes"}),
        ("/admin/accounts/user/{}/change/", {"is_active": "on", "is_staff": "on"}),
        ("/admin/accounts/user/{}/change/", {"is_superuser": "on", "is_staff": "on"}),
    ],
)
def test_the_last_admin_stays_until_there_is_another(admin, address, fields):
    root = User.objects.get()
    fields = fields | {"username": "root", "email": root.email, "_selected_action": root.pk}
    still_admin = User.objects.filter(pk=root.pk, is_active=True, is_superuser=True).exists
    make_member("away", is_staff=True, is_superuser=True, is_active=False)
    assert "without an admin" in admin.post(address.format(root.pk), **fields).source
    assert "only admin" in admin.get("/accounts/delete/").says()
    assert still_admin()
    make_member("next", is_staff=True, is_superuser=True)
    admin.post(address.format(root.pk), **fields)
    assert not still_admin()


def test_a_members_page_sent_late_keeps_another_admins_changes(ada, admin):
    admin.get(f"/admin/accounts/user/{ada.user_id}/change/")
    ada.user.groups.add(Group.objects.get())
    User.objects.filter(pk=ada.user_id).update(is_active=False)
    admin.edit("#user_form", country="NZ")
    user = User.objects.get(pk=ada.user_id)
    assert (user.country.code, user.is_active, user.groups.count()) == ("NZ", False, 1)


def test_an_admin_adds_a_member_with_only_a_name(admin):
    page = admin.post("/admin/accounts/user/add/", username="Mia", usable_password="false")
    assert "added successfully" in page.says(".messagelist")
    mia = User.objects.get(username="Mia")
    assert (mia.email, mia.has_usable_password()) == ("", False)


def test_an_editor_is_staff_only_while_in_the_group(admin, ada):
    group = Group.objects.get(name="Word editors")
    for groups, said in (([group.pk], "can now log in"), ([], "can no longer log in")):
        admin.get(f"/admin/accounts/user/{ada.user_id}/change/")
        assert said in admin.edit("#user_form", groups=groups).says(".messagelist")
        assert User.objects.get(pk=ada.user_id).is_staff is bool(groups)
