from scripts.wordlists.blocking import blocked_words, flagged_words
from tests.wordlists.factories import curation


def test_only_the_surest_cuss_rating_is_flagged() -> None:
    cuss = "export const cuss = {\n  adult: 0,\n  devil: 1,\n  blast: 2,\n  zounds: 2\n}"
    assert flagged_words('["drat"]', cuss) == {"drat", "blast", "zounds"}


def test_inflections_are_blocked_only_if_they_are_words() -> None:
    blocked = blocked_words({"drat"}, {"drats", "dratted", "draft"}, curation(blocked="egad"))
    assert blocked == {"drat", "drats", "dratted", "egad"}


def test_innocent_words_and_their_inflections_are_spared() -> None:
    curated = curation(innocent="pansy pudding")
    assert blocked_words({"pansy", "pud"}, {"pansies", "pudding"}, curated) == {"pud"}
