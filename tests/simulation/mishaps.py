"""What goes wrong in a day, besides the network. Each is given a device that it may befall."""

from tests.support.table import FRIDAY_AT_ONE, MINUTE

DAY = 24 * 60 * MINUTE
SKEWS = [0, -7 * MINUTE, 3 * MINUTE, -DAY, DAY, 3_650 * DAY, -FRIDAY_AT_ONE]


def set_the_clock_wrong(day, device):
    before, device.skew = device.skew, day.random.choice(SKEWS)
    if device.skew != before:
        day.faults[f"clock jumped {'forward' if device.skew > before else 'back'}"] += 1


def wipe(day, device):
    """Its owner opens the invitation again. One GM's tablet always has the game."""
    if device.is_gm and not all(gm.can_play for gm in day.gms):
        return
    blank = day.blank(device.seat)
    blank.take_up(device.secret)
    day.replace(device, blank)
    day.faults[f"wiped {_kind(device)}"] += 1


def back_up(day, device):
    for one in (device, day.server):
        day.backups[one] = one.backup()


def restore(day, device):
    """It keeps its id, and so writes counts that it has written before."""
    if device.is_gm and not all(gm.can_play for gm in day.gms):
        return
    day.replace(device, day.backups[device].backup())
    day.faults[f"restored {_kind(device)}"] += 1


def restore_the_server(day, _device):
    day.server.restore(day.backups[day.server])
    day.faults["restored server"] += 1


def revoke(day, device):
    gm, kind = day.random.choice(day.gms), day.random.choice(["revoke", "reinvite", "reinvite"])
    if device.is_gm and day.random.random() < 0.6:
        return
    if day.command(gm, {"type": kind, "seat": device.seat.id}):
        day.faults[f"revoked {_kind(device)}"] += 1
        keys = gm.game.access.live_keys()[device.seat.id]
        day.watch.guard(keys)
        if keys and day.random.random() < 0.7:
            day.network.hang_up(device)
            device.take_up(keys[-1])
            day.faults["renewed key"] += 1


def accept_what_waits(day, _device):
    gm = day.random.choice(day.gms)
    if waiting := [event.id for event in gm.game.unauthorised()]:
        day.command(gm, {"type": "accept", "events": waiting})


def write_as_a_newer_release(day, device):
    if device.can_play:
        device.write_as_a_newer_release(day.random)
        day.written |= device.events
        day.faults["newer release"] += 1


def _kind(device):
    return "tablet" if device.is_gm else "phone"


MISHAPS = [
    *(set_the_clock_wrong, set_the_clock_wrong, write_as_a_newer_release),
    *(wipe, back_up, restore, restore_the_server),
    *(revoke, accept_what_waits),
]
