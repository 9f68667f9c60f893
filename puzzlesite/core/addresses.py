"""Where a request came from, as far as the site's own proxies vouch for it."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

UNKNOWN = "0.0.0.0"
# A home or a phone is given a whole network of IPv6 addresses.
IPV6_PREFIX = 64


def client_address(meta: Mapping[str, Any]) -> str:
    """The hop before the last NUM_PROXIES; or the first, if the request passed through fewer."""
    peer = meta.get("REMOTE_ADDR", "")
    hops = [*meta.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split(), peer]
    vouched_for = hops[-1 - settings.NUM_PROXIES :]
    return _counted_as(vouched_for[0]) or _counted_as(peer) or UNKNOWN


@lru_cache(maxsize=1024)
def _counted_as(hop: str) -> str | None:
    address = _without_port(hop)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), IPV6_PREFIX), strict=False)[0])
    return str(address) if address else None


def _without_port(hop: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        return ip_address(hop)
    with suppress(ValueError):
        return ip_address(urlsplit(f"//{hop}").hostname or "")
    return None
