"""Keeps `locale/` in step with the code. See docs/translations.md."""
