from game.analysis.feedback import decode_all
from game.services.coach import lexicons
from game.services.words import editing
from tests.support import make_list


def familiar(word_list):
    lexicon, codes = lexicons.lexicon_of(word_list)
    return [codes.spell(word) for word in decode_all(lexicon.familiar)]


def bundled():
    return make_list("en-5", "swill", "cromb boats their", bundled_digest="loaded")


def test_a_bundled_list_has_its_answers_and_everyday_words(db):
    assert familiar(bundled()) == ["swill", "their", "boats"]


def test_accented_words_are_familiar_in_their_own_spelling(db):
    spanish = make_list("es-5", "árbol", "están abuzo", "es", bundled_digest="loaded")
    assert familiar(spanish) == ["árbol", "están"]


def test_a_hosts_own_list_has_its_answers_even_under_a_bundled_name(db):
    assert familiar(make_list("en-5", "swill cromb", "boats their")) == ["cromb", "swill"]


def test_a_list_that_takes_guesses_from_a_bundled_one_takes_its_frequencies_too(db):
    own = make_list("class", "cromb", guesses_from=bundled())
    assert familiar(own) == ["cromb", "their", "boats", "swill"]


def test_a_blocked_word_is_not_familiar(db):
    english = bundled()
    words = english.words.filter(text="their")
    editing.change_words(word_list=english, words=words, change=editing.Change.BLOCK)
    english.refresh_from_db()
    assert familiar(english) == ["swill", "boats"]


def test_the_solver_may_play_any_word(db):
    assert len(lexicons.unrestricted_lexicon_of(bundled())[0].guesses) == 4


def test_a_games_invented_tiles_are_not_kept_with_the_list(db):
    hindi = make_list("hi", "किताब कमला", language="hi")
    first, second = (lexicons.lexicon_of(hindi)[1] for _ in range(2))
    assert first.encode("मि") == second.encode("बि")
