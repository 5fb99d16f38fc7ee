"""Builds the word lists in game/wordlists from open data. See docs/word-lists.md."""
