"""Tags that every template may use, for what depends on who is visiting."""

from urllib.parse import urlencode

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.urls import reverse
from django.utils.html import format_html

from accounts.logged_out import SENDER_FIELD, page_address

register = template.Library()


@register.simple_tag(takes_context=True)
def form_token(context: template.Context) -> str:
    """The CSRF token, and for a member the field that keeps the form from acting for a guest."""
    token, user = CsrfTokenNode().render(context), context["user"]
    if not user.is_authenticated:
        return token
    return format_html('{}<input type="hidden" name="{}" value="{}">', token, SENDER_FIELD, user.pk)


@register.simple_tag(takes_context=True)
def url_and_back(context: template.Context, name: str) -> str:
    """The address of logging in or signing up, which then leads back to this page."""
    address, request = reverse(name), context.get("request")
    if request is None:
        return address
    # The account's pages only pass on where the visitor came from.
    is_on_the_way = request.path.startswith(reverse("account"))
    here = request.GET.get("next") if is_on_the_way else page_address(request)
    return f"{address}?{urlencode({'next': here}, safe='/')}" if here and here != "/" else address
