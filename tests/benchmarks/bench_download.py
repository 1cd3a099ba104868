"""A first visit, from an invitation until "Ready offline"."""

from tests.benchmarks.figure import Figure
from tests.benchmarks.rig import devices, scratch
from tests.support.browser import PHONE
from tests.support.relay import Relay
from tests.support.server import Server


def measure():
    with scratch() as folder, devices(folder, PHONE) as phone, Server(folder / "demo") as demo:
        for role, invitation, most in (("player", demo.players["Ed"], 0.9), ("gm", demo.gm, 16)):
            with Relay(demo) as wire:
                device = phone(role).join(wire.link(invitation))
                working = f"on the wire, both ways, with headers; {len(wire.asked)} files asked for"
                yield Figure(f"{role}_download_mb", (wire.down + wire.up) / 1e6, working, most=most)
                device.context.close()
