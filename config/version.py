"""Wordhall's version. The package's build reads it from here."""

VERSION = "2.0.0"
