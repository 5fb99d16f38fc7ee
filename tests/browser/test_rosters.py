import re

import pytest
from playwright.sync_api import expect

from accounts import cards
from tests.browser.test_access import findings
from tests.rosters import card_link, make_class

PHONE = {"width": 320, "height": 568}
LONGEST = "W" * 60


def test_a_class_shares_a_computer_by_keyboard_without_javascript(new_table, ada):
    teacher = new_table(java_script_enabled=False).log_in("ada")
    teacher.open("/leagues/new/").fill_in(name="Class 4B")
    teacher("#open-roster").click()
    teacher.fill_in("#add-names", names="Sam\nKim")
    teacher("#print-cards").click()
    link = teacher(".address").first.inner_text()
    secrets = teacher(".secret").all_inner_texts()

    computer = new_table(java_script_enabled=False).open(link)
    for name, secret in zip(("Kim", "Sam"), secrets, strict=True):
        computer.page.get_by_role("link", name=name).press("Enter")
        expect(computer("[name=secret]")).to_be_focused()
        computer.type(f"{secret.lower()}\n")
        computer.expect_text("h1", "Class 4B")
        computer.expect_text(".playing-as", name)
        computer("#next-player button").press("Enter")
        expect(computer.page).to_have_url(link)


@pytest.mark.system
def test_axe_finds_nothing_on_a_rosters_pages(new_table, ada):
    league, pupil, _sam = make_class(ada, LONGEST, "Sam", name=LONGEST)
    here, phone = league.get_absolute_url(), new_table(viewport=PHONE).log_in("ada")
    phone.open(f"{here}roster/").fill_in("#add-names", names=f"sam\n{LONGEST}W")
    assert findings(phone) == []
    pages = (here + page for page in (f"roster/{pupil.pk}/", "cards/", "leave/"))
    for path in (*pages, "/accounts/delete/", league.names_url, card_link(pupil)):
        assert findings(phone.open(path)) == [], path
    phone.open(f"{league.names_url}{pupil.pk}/").fill_in(secret="wrong")
    assert findings(phone) == []
    phone.fill_in(secret=cards.card_secret(pupil))
    for path in (here, "/accounts/", "/"):
        assert findings(phone.open(path)) == [], path
    expect(phone("[data-key=enter]")).to_be_in_viewport(ratio=1)
    phone.choose("Next player")
    phone.expect_text("#names", "Sam")


def test_cards_print_ten_to_a_page_without_the_rest_of_the_site(new_table, ada):
    league, *_pupils = make_class(ada, *(f"Pupil {number}" for number in range(30)))
    table = new_table().log_in("ada").open(f"{league.get_absolute_url()}cards/")
    table.page.evaluate("() => { window.print = () => { document.title = 'Printed'; }; }")
    table("[data-print]").click()
    expect(table.page).to_have_title("Printed")
    table.page.emulate_media(media="print")
    expect(table(".bar")).to_be_hidden()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", table.page.pdf(format=paper))) == 3
