from game.admin import challenges, lists, reports, schedule, words

__all__ = ["challenges", "lists", "reports", "schedule", "words"]
