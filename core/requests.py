from django.conf import settings
from django.http import HttpRequest


def is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith(settings.API_PREFIXES)
