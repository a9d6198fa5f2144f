"""Where people reach the server."""

import ipaddress
import socket
from contextlib import suppress

from attrs import frozen

from jaunt.campaign.news import Invitation


@frozen
class Address:
    host: str = "127.0.0.1"
    port: int = 0
    public_url: str | None = None
    """Where a reverse proxy or tunnel serves it."""

    @property
    def loopback(self) -> bool:
        with suppress(ValueError):
            return ipaddress.ip_address(self.host).is_loopback
        return self.host == "localhost"

    @property
    def own_url(self) -> str:
        """For a browser on this machine."""
        return self._url("localhost" if self.host in ("127.0.0.1", "0.0.0.0", "::") else self.host)

    @property
    def room_url(self) -> str:
        """For a phone."""
        if self.public_url:
            return self.public_url.rstrip("/")
        return self._url(_network_address()) if self.host in ("0.0.0.0", "::") else self.own_url

    def invitation(self, token: str) -> Invitation:
        import segno

        # In the fragment, the token reaches no server's or proxy's log.
        url = f"{self.room_url}/#token={token}"
        qr = segno.make_qr(url, error="m").svg_data_uri(scale=6, light="#fff")
        return Invitation(url, qr, reachable=bool(self.public_url) or not self.loopback)

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def _network_address() -> str:
    """The first private IPv4 address of an interface that is up, home networks' 192.168 before others."""
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET and not each.address.startswith(("127.", "169.254."))
    ]
    # Virtual machines' adapters give the host x.x.x.1, which on a real network is the router.
    found.sort(key=lambda address: (address.endswith(".1"), not address.startswith("192.168.")))
    return found[0] if found else socket.gethostname()
