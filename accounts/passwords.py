from django.core.validators import MaxLengthValidator
from django.utils.translation import ngettext

MAX_PASSWORD_LENGTH = 1_000


class MaximumLengthValidator:
    """One of `AUTH_PASSWORD_VALIDATORS`, so that every way of choosing a password has the limit."""

    def validate(self, password: str, user: object = None) -> None:
        MaxLengthValidator(MAX_PASSWORD_LENGTH)(password)

    def get_help_text(self) -> str:
        return (
            ngettext(
                "Your password can have at most %d character.",
                "Your password can have at most %d characters.",
                MAX_PASSWORD_LENGTH,
            )
            % MAX_PASSWORD_LENGTH
        )
