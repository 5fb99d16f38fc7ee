"""An address of this site that other devices can reach, for QR codes and links to pass on."""

from ipaddress import ip_address
from typing import NamedTuple

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Adapters that lead to containers and virtual machines, and not to a room's phones.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "podman", "tun", "utun", "tailscale")


class SiteAddress(NamedTuple):
    origin: str
    is_guessed: bool = False  # From this machine's network, so it may be wrong.
    is_local: bool = False  # No other device can reach it.


def reachable_address(request: HttpRequest) -> SiteAddress:
    if settings.HTTPS_ORIGIN:
        return SiteAddress(settings.HTTPS_ORIGIN.removesuffix(settings.SUB_PATH))
    own = f"{request.scheme}://{request.get_host()}"
    name, port = split_domain_port(request.get_host())
    if not _is_local(name):
        return SiteAddress(own)
    listens_widely = settings.LISTEN_ADDRESS and not ip_address(settings.LISTEN_ADDRESS).is_loopback
    if listens_widely and (other := _name_for_others()):
        return SiteAddress(f"{request.scheme}://{other}:{port}".rstrip(":"), is_guessed=True)
    return SiteAddress(own, is_local=True)


def reachable_url(request: HttpRequest, path: str) -> str:
    return reachable_address(request).origin + path


def _name_for_others() -> str:
    named = [name.lstrip(".") for name in settings.ALLOWED_HOSTS]
    if "*" in named:
        return next(iter(network_addresses()), "")
    return next((name for name in named if not _is_local(name)), "")


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest first."""
    adapters = sorted(ifaddr.get_adapters(), key=lambda each: each.name.startswith(_VIRTUAL))
    found = [ip.ip for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return [each for each in found if not _is_local(each) and not ip_address(each).is_link_local]


def _is_local(name: str) -> bool:
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
