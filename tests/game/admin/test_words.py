import pytest

from game.services import lists
from tests.support import make_list, play, seeded

WORDS = "/admin/game/word/"


def act(editor, word_list, action, *texts):
    ids = list(word_list.words.filter(text__in=texts).values_list("pk", flat=True))
    return editor.post(WORDS, action=action, _selected_action=ids, index=0)


def found(editor, **query):
    return editor.get(WORDS, query_params=query).says("th.field-text").split()


def test_bulk_actions_and_their_history(editor, english):
    act(editor, english, "make_answer", "beast", "brain")
    act(editor, english, "guess_only", "brain")
    act(editor, english, "remove", "crane")
    act(editor, english, "block", "solar")
    assert found(editor, status="answer", q="beast brain crane solar") == ["beast"]
    assert (found(editor, status="removed"), found(editor, status="blocked")) == (
        ["crane"],
        ["solar"],
    )
    history = editor.get(f"/admin/game/wordlist/{english.pk}/history/").says("#change-history")
    assert "edith (edith) Make answers (2): beast, brain" in history
    assert "Block" in editor.get(f"{WORDS}{english.words.get(text='solar').pk}/history/").says(
        "#change-history"
    )


def test_an_action_on_everything_that_a_filter_finds(editor, english):
    editor.post(
        f"{WORDS}?status=guess", action="make_answer", select_across=1, _selected_action=0, index=0
    )
    assert english.words.answers().count() == english.words.count()


def test_a_blocked_word_must_be_unblocked_first(editor, english):
    act(editor, english, "block", "solar")
    assert "Unblock it first" in act(editor, english, "make_answer", "solar").says(".messagelist")
    act(editor, english, "unblock", "solar")
    act(editor, english, "make_answer", "solar")
    assert english.words.get(text="solar").is_answer


@pytest.mark.parametrize(("typed", "words"), [("IŞI", ["ışık"]), ("İ", ["ikiz"]), ("%", [])])
def test_search_ignores_case_in_any_alphabet(editor, typed, words):
    turkish = make_list("tr", "ışık ikiz", language="tr")
    assert found(editor, q=typed, word_list__id__exact=turkish.pk) == words


def test_editing_a_definition_in_the_list_reaches_players(editor, english, ada, web):
    word = english.words.get(text="bland")
    form = {"TOTAL_FORMS": 1, "INITIAL_FORMS": 1, "0-id": word.pk, "0-definition": "<i>dull</i>"}
    editor.post(
        f"{WORDS}?q=bland", _save="", **{f"form-{name}": value for name, value in form.items()}
    )
    game = seeded(ada, "bland", "bland").game
    assert web.get(game.get_absolute_url()).says(".definition") == "<i>dull</i>"
    assert found(editor, status="edited") == ["bland"]


def test_adding_one_word(editor, english):
    def add(text):
        return editor.post(f"{WORDS}add/", word_list=english.pk, text=text).says(".errorlist")

    assert not add(" ZEBRA")
    assert lists.accepts(english, "zebra")
    assert "already exists" in add("zebra")
    assert "on the list's keyboard" in add("niños")


def test_a_list_can_remove_a_word_that_it_borrows(editor, english, ada):
    small = make_list("small", "zebra", "beast", guesses_from=english)
    game = seeded(ada, "zebra", word_list=small).game
    act(editor, small, "remove", "beast", "zebra")
    assert (lists.accepts(small, "beast"), lists.accepts(english, "beast")) == (False, True)
    assert play(game, "brain", "zebra").game.is_won
