"""Answering for a `.local` name, by multicast DNS."""

from ipaddress import IPv4Address

import ifaddr
from zeroconf import IPVersion, ServiceInfo, Zeroconf

EVERYWHERE = "0.0.0.0"  # noqa: S104
# Containers, virtual machines and tunnels, where no phone on the Wi-Fi is.
_NOT_THE_HOUSE = ("docker", "br-", "veth", "virbr", "tun", "utun", "wg", "tailscale", "hyper-v")


def home_addresses(host: str) -> list[str]:
    """Where phones can reach a server that listens on `host`, the likeliest first."""
    if host != EVERYWHERE:
        return [host]
    addresses = [
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_NOT_THE_HOUSE)
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = {a for a in addresses if not (a.is_loopback or a.is_link_local)}
    return [str(a) for a in sorted(usable, key=lambda a: (a.is_private, a), reverse=True)]


class Announcer:
    def __init__(self, name: str, host: str, port: int) -> None:
        self._name = name
        self._host = host
        self._port = port
        self._addresses: list[str] = []
        self._responder: Zeroconf | None = None

    def refresh(self) -> None:
        """Announce the name, or do so again if the router has handed out another address."""
        addresses = home_addresses(self._host)
        if addresses == self._addresses:
            return
        self.close()
        if addresses:
            kind = "_https._tcp.local."
            service = ServiceInfo(
                kind,
                f"{self._name.removesuffix('.local')}.{kind}",
                port=self._port,
                server=f"{self._name}.",
                parsed_addresses=addresses,
            )
            self._responder = Zeroconf(interfaces=addresses, ip_version=IPVersion.V4Only)
            # No probing for a clash: the name is in the certificate, so no other would do.
            self._responder.register_service(service, cooperating_responders=True)
        self._addresses = addresses

    def close(self) -> None:
        if self._responder:
            self._responder.close()
        self._responder, self._addresses = None, []
