from scripts.wordlists.answers import answer_candidates
from scripts.wordlists.scowl import parse_scowl
from tests.wordlists.factories import NO_CURATION, curation, sense, wordnet


def test_plurals_and_plain_verb_forms_are_dropped() -> None:
    scowl = parse_scowl(
        {
            "english-words.10": "panic panics panicked bake baking elf elves basis bring rode",
            "english-words.80": "basi",
        }
    )
    verb = [sense(part="verb")]
    database = wordnet({"panic": verb, "bake": verb}, plurals={"elves": "elf"})
    candidates = answer_candidates(scowl, database, set(), NO_CURATION)
    assert candidates == {"panic", "bake", "elf", "basis", "bring", "rode"}


def test_rarer_words_need_corpus_evidence_and_american_spelling() -> None:
    scowl = parse_scowl(
        {
            "american-words.40": "color",
            "british-words.10": "colour",
            "english-words.50": "attested unseen",
            "english-words.55": "rare",
        }
    )
    database = wordnet(
        {"attested": [sense(count=1)], "unseen": [sense()], "rare": [sense(count=9)]}
    )
    assert answer_candidates(scowl, database, set(), NO_CURATION) == {"color", "attested"}


def test_curation_adds_and_removes_but_never_overrides_a_block() -> None:
    scowl = parse_scowl({"english-words.10": "new news harry"})
    curated = curation(included="news curse", excluded="harry")
    assert answer_candidates(scowl, wordnet({}), {"curse"}, curated) == {"new", "news"}
