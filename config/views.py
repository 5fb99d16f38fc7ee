"""The health check and the web app manifest."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from config.hosting import database
from core.languages import ignores_visitor
from core.logo import content_type_of, saved_logo
from core.site_settings import site_settings
from game.models import WordList


@ignores_visitor
@login_not_required
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    WordList.objects.exists()  # A database that cannot answer makes this a 503.
    database.check_writable()
    return HttpResponse("ok\n", content_type="text/plain")


@ignores_visitor
@login_not_required
@require_safe
@cache_control(public=True, max_age=3_600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static("icons/icon.svg"), "sizes": "any", "type": "image/svg+xml"},
        *(
            {
                "src": static(f"icons/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ),
    ]
    description = {
        "name": site_settings().name,
        "short_name": site_settings().name,
        "start_url": reverse("today"),
        "display": "standalone",
        "background_color": "#faf6ee",
        "theme_color": "#faf6ee",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


@ignores_visitor
@login_not_required
@require_safe
@cache_control(public=True, max_age=365 * 86_400)  # Pages put the logo's digest in its address.
def logo(request: HttpRequest) -> HttpResponse:
    if not (image := saved_logo()):
        raise Http404
    return HttpResponse(image, content_type=content_type_of(image))
