from collections import defaultdict

from scripts.wordlists.wordnet import Sense, Synset, parse_wordnet

FILES = {
    "data.noun": (
        "  1 The licence comes first.\n"
        "00000001 18 n 01 Robin 0 000 | a name  \n"
        "00000002 05 n 02 robin 0 redbreast 0 001 ;c 00000009 n 0000 | a bird  \n"
        "00000003 18 n 01 robin 0 001 ;u 06717170 n 0000 | an insult  \n"
    ),
    "index.noun": "robin n 3 2 ;c ;u 3 1 00000001 00000002 00000003  \n",
    "data.adj": "00000001 00 s 01 afloat(p) 0 000 | on water  \n",
    "index.adj": "afloat a 1 0 1 0 00000001  \n",
    "noun.exc": "elves elf\ngas gas\n",
    "cntlist.rev": "robin%1:05:00:: 2 7\n",
}
DATABASE = parse_wordnet(defaultdict(str, FILES))


def test_senses_carry_counts_and_labels_and_leave_out_names() -> None:
    assert DATABASE.senses_of("robin") == [
        Sense("noun", 2, 7, Synset(("robin", "redbreast"), "a bird", 5, is_technical=True)),
        Sense("noun", 3, 0, Synset(("robin",), "an insult", 18, is_offensive=True)),
    ]


def test_position_markers_are_not_part_of_an_adjective() -> None:
    assert [sense.synset.gloss for sense in DATABASE.senses_of("afloat", "adj")] == ["on water"]


def test_a_word_is_not_an_irregular_form_of_itself() -> None:
    assert DATABASE.irregular["noun"] == {"elves": "elf"}
