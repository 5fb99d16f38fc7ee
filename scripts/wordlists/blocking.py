"""Decides which words are slurs or plainly obscene."""

import json
import re
from collections.abc import Set

from scripts.wordlists.curation import Curation
from scripts.wordlists.inflections import plain_forms

# cuss rates each word from 0 to 2; only 2 means "likely to be used as a profanity".
LIKELY_PROFANITY = re.compile(r"^  ([a-z]+): 2,?$", re.MULTILINE)


def flagged_words(naughty_words_json: str, cuss_js: str) -> set[str]:
    return {*json.loads(naughty_words_json), *LIKELY_PROFANITY.findall(cuss_js)}


def blocked_words(flagged: Set[str], guesses: Set[str], curation: Curation) -> set[str]:
    """Return the offensive words, with those of their inflections that are real words.

    Words outside the dictionary stay in, because a challenge may use any run of letters.
    """
    bases = {*flagged, *curation.blocked} - curation.innocent
    forms = {form for base in bases for form in plain_forms(base) if form in guesses}
    return (bases | forms) - curation.innocent
