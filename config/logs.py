"""Keeps secrets out of the logs."""

import logging
import re

# Whoever holds one of these addresses can reset a password, join a league or play a challenge.
_SECRET_PATH = re.compile(r"(/accounts/reset/|/leagues/join/|/challenges/(?!new/))[^\s\"']+")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_PATH.sub(r"\1[hidden]", super().format(record))
