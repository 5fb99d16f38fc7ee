"""The rules of the game as pure functions, on the standard library alone.

Words here are always in their stored form: see `letters.normalise`.
"""

MAX_GUESSES = 6
MIN_LENGTH = 4
MAX_LENGTH = 8
