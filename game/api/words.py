"""A word as clients send it: the raw body, whatever the content type claims."""

import json

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.services.errors import BadInput

WORD_BODY = {
    "requestBody": {
        "required": True,
        "content": {"text/plain": {"schema": {"type": "string"}, "example": "crane"}},
    },
}


def word_in(request: HttpRequest) -> str:
    try:
        body = request.body.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        body = request.body.decode("iso-8859-1").strip()
    if not body.startswith('"'):
        return body
    try:
        return str(json.loads(body))
    except ValueError as error:
        raise BadInput(_("Send the word bare, or as a whole JSON string.")) from error
