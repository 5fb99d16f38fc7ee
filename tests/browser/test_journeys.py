from playwright.sync_api import expect

from tests.support import SOLAR_GAME, make_editor


def test_a_whole_game(table):
    table.guess(*SOLAR_GAME)
    assert table.rows() == [
        "RENTS Y---Y",
        "SHRED G-Y--",
        "SLURS GY-Y-",
        "SOILS GG-Y-",
        "SOLAR GGGGG",
    ]
    expect(table("#result")).to_be_focused()
    table.expect_text("#announcer", "You won in 5.")
    table.page.get_by_role("link", name="Review").click()
    table.expect_text(".lead", "You found SOLAR in 5.")


def test_a_whole_game_without_javascript(new_table):
    table = new_table(java_script_enabled=False).open()
    for word in ("abcde", "rents", "solar"):
        table.fill_in("#guess-form", guess=word)
    expect(table("[data-answer]")).to_have_text("SOLAR")
    assert table("[data-share]").bounding_box()["height"] > 20
    table.choose("Statistics")
    table.expect_text(".figures", "Played1")


def test_giving_up_in_practice(table):
    table.choose("Practice")
    table("#more").click()
    table("#tools").get_by_text("Give up").click()
    table.page.get_by_role("button", name="No", exact=True).click()
    expect(table("#notice")).to_be_empty()
    table("#more").click()
    table("#tools").get_by_text("Give up").click()
    table.page.get_by_text("Yes, give up").click()
    expect(table("[data-answer]")).to_be_visible()
    expect(table("#keyboard")).to_be_hidden()


def test_a_guest_signs_up_mid_game_and_finishes_on_another_device(table, new_table):
    table.guess("rents", "shred")
    table.choose("Sign up")
    table.sign_up("zoe")
    second = new_table().log_in("zoe")
    assert second.rows() == table.rows() == ["RENTS Y---Y", "SHRED G-Y--"]
    second.guess("solar")
    table.choose("Statistics")
    table.expect_text(".figures", "Current streak1")
    table.choose("Log out")
    table.page.go_back()
    table.expect_text(".figures", "Played0")


def test_a_league_of_three(ada, new_table):
    owner = new_table()
    owner.page.clock.install()
    owner.log_in("ada").open("/leagues/new/").fill_in(name="Tuesday Club")
    link = owner("[data-invite]").get_attribute("href")
    for name, words in [("bob", ["rents", "solar"]), ("cyd", ["beast", "soils", "solar"])]:
        member = new_table().open(link)
        member.sign_up(name)
        member.expect_text("h1", "Tuesday Club")
        member.open().guess(*words)
    owner.page.clock.fast_forward(16_000)
    owner.expect_text(".cards", "cyd 3/6")
    assert owner(".small-row").count() == 0
    owner.open().guess("shred", "solar")
    owner.open(link)
    assert owner(".small-row").count() == 7
    assert [row.split() for row in owner("tbody tr").all_inner_texts()] == [
        ["1", "ada", "1", "5"],
        ["1", "bob", "1", "5"],
        ["3", "cyd", "1", "4"],
    ]


def test_a_teacher_turns_a_file_into_a_game(english, table):
    make_editor()
    table.log_in("edith").choose("Admin")
    table("a[href$='/wordlist/add/']").click()
    table("[name=name]").press_sequentially("Week 3")
    table("[name=guesses_from]").select_option("en-5")
    table("[name=_save]").click()
    sheet = "Spelling, week 3\n\nWord;Meaning\nZebra;a striped horse\n".encode("utf-16")
    table("[name=file]").set_input_files({"name": "w.csv", "mimeType": "text/csv", "buffer": sheet})
    table.page.get_by_role("button", name="Preview").click()
    table("[name=confirm]").click()
    with table.page.expect_navigation():
        table("tr:has-text('Week 3')").get_by_text("Play").click()
    table.guess("beast", "zebra")
    table.expect_text(".definition", "a striped horse")


def test_the_api_docs_need_no_other_site(table):
    table.open("/api/docs").expect_text("#swagger-ui", "/api/game/seed")
    assert all(request.url.startswith((table.url, "data:")) for request in table.requests)
