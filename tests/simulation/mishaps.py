"""What goes wrong in a day, besides the network. Each is given a device that it may befall."""

from contextlib import suppress

from tests.simulation.invariants import check_the_spare_has_caught_up
from tests.simulation.routes import by_code
from tests.support.table import FRIDAY_AT_ONE, MINUTE
from webapp.engine.log.event import VERSION
from webapp.engine.records.errors import Refusal

DAY = 24 * 60 * MINUTE
SKEWS = [0, -7 * MINUTE, 3 * MINUTE, -DAY, DAY, 3_650 * DAY, -FRIDAY_AT_ONE]


def set_the_clock_wrong(day, device):
    before, device.skew = device.skew, day.random.choice(SKEWS)
    if device.skew != before:
        day.faults[f"clock jumped {'forward' if device.skew > before else 'back'}"] += 1


def wipe(day, device):
    """Its owner still has the invitation. One GM's tablet always has the game."""
    if _can_be_spared(day, device):
        day.replace(device, backup=None)
        day.faults[f"wiped {_kind(device)}"] += 1


def back_up(day, device):
    day.backups |= {device.seat: device.back_up(), day.server: day.server.back_up()}


def restore(day, device):
    """It keeps its id, and so writes counts that it has written before."""
    if _can_be_spared(day, device):
        day.replace(device, day.backups[device.seat])
        day.faults[f"restored {_kind(device)}"] += 1


def move_to_a_spare(day, device):
    """The spare is blank, or has the seat as it once was. The game file brings it up to date."""
    if not (device.can_play and device.is_seated):
        return
    file, before = device.do("saveFile"), device.contents
    spare = day.replace(device, day.random.choice([None, day.backups[device.seat]]))
    had = spare.carried
    spare.introduction = frozenset()
    spare.do("openFile", file, device.seat.id)
    check_the_spare_has_caught_up(spare, had, before)
    day.faults[f"spare {_kind(device)}"] += 1


def restore_the_server(day, _device):
    day.server.restore(day.backups[day.server])
    day.faults["restored server"] += 1


def revoke(day, device):
    gm, kind = day.random.choice(day.gms), day.random.choice(["revoke", "reinvite", "reinvite"])
    if not gm.can_play or (device.is_gm and day.random.random() < 0.6):
        return
    before = gm.carried
    if day.command(gm, {"type": kind, "seat": device.seat.id}):
        day.faults[f"revoked {_kind(device)}"] += 1
        for secret in gm.game.access.live_keys()[device.seat.id]:
            day.watch.guard([secret])
            day.made_key[secret] = frozenset(gm.carried - before)
            if day.random.random() < 0.7:
                device.invitation = secret
                day.faults["renewed key"] += 1
                if day.random.random() < 0.6:
                    by_code(day, device, gm)


def accept_what_waits(day, _device):
    gm = day.random.choice(day.gms)
    if gm.can_play and (waiting := [event.id for event in gm.game.unauthorised()]):
        day.command(gm, {"type": "accept", "events": waiting})


def write_as_a_newer_release(day, device):
    """An event of a type that is unknown here, or of a known one whose data has changed."""
    if device.can_play:
        known = day.random.choice(day.ruleset.player_facts).type
        version, kind = day.random.choice([(VERSION, "omen.seen"), (VERSION + 1, known)])
        data = {"character": [{"omen": 1}]}
        day.write(device, "writeAsANewerRelease", {"version": version, "type": kind, "data": data})
        day.faults["newer release"] += 1


def break_off_a_meeting(day, device):
    """The GM's answer goes unread. It may turn up later, when it is stale."""
    if device.contents.secret and (gm := day.a_gm_for(device)):
        with suppress(Refusal):
            answered = gm.do("scanAsk", device.do("showCode"))
            day.unread[device.seat] = answered["frames"]
            day.faults["meeting broken off"] += 1


def check_in_by_post(day, device):
    """Codes go as files, so the answer is slow to come, and its reader looks at theirs again."""

    def meanwhile():
        day.now += day.random.choice([1, 11]) * MINUTE
        day.play(device)
        device.do("showCode")
        day.faults["slow answer"] += 1

    if gm := day.a_gm_for(device):
        by_code(day, device, gm, meanwhile)


def _can_be_spared(day, device):
    return not device.is_gm or all(gm.can_play for gm in day.gms)


def _kind(device):
    return "tablet" if device.is_gm else "phone"


MISHAPS = [
    *(set_the_clock_wrong, set_the_clock_wrong, write_as_a_newer_release),
    *(wipe, back_up, restore, move_to_a_spare, restore_the_server),
    *(revoke, accept_what_waits, break_off_a_meeting, check_in_by_post),
]
