"""Days later the links are sound. Each device passes its news on by any route, until all rest."""

from tests.simulation.invariants import Disagreement, check_everyone_agrees, check_nothing_is_lost
from tests.simulation.mishaps import DAY
from tests.simulation.routes import by_code, by_file, by_sync
from webapp.engine.log.keys import key_id

MOST_ROUNDS = 6


def heal(day):
    day.network.drain()
    held = {*day.server.game.log.by_id, *(one for each in day.devices for one in each.carried)}
    day.now += 3 * DAY
    for device in day.devices:
        device.do("reopen")
    _until_rest(day)
    # A key whose invitation was destroyed opens nothing, so its holder asks for another.
    access = day.server.game.access
    if shut_out := [one for one in day.devices if key_id(one.invitation) not in access.grants]:
        for device in shut_out:
            live_keys = access.live_keys().get(device.seat.id)
            device.invitation = live_keys[-1] if live_keys else day.invitations[device.seat.id]
        _until_rest(day)

    stranded = check_nothing_is_lost(day, held)
    game = check_everyone_agrees(day)
    day.tally.totals.update(
        {
            "histories": 1,
            "events": len(game.log.events),
            "events that lost their invitation": stranded,
            "clashes": len(game.clashes()),
            "void events": len(game.replay.void),
            "parcels": sum(len(device.contents.parcels) for device in day.devices),
            "secrets sent to their owners": day.watch.marks_seen,
            **day.watch.replies,
        }
    )


def _until_rest(day):
    """The GMs sync, since the server is what all are compared with. A phone need never do so."""
    for number in range(MOST_ROUNDS):
        before = _holdings(day)
        for phone in day.devices[2:]:
            _hand_in(day, phone, first=number == 0)
        for gm in day.random.sample(day.gms, 2):
            _sync(day, gm)
        if number and _holdings(day) == before:
            return
    raise Disagreement("The devices never come to rest")


def _holdings(day):
    # A GM who has just heard of their withdrawal was stale, and so is any phone that met them.
    gms = [(len(gm.contents.events), gm.can_play) for gm in day.gms]
    return len(day.server.game.log.events), gms


def _hand_in(day, phone, first):
    # A file brings nothing back, so it cannot be the last word.
    route = day.random.choice([by_sync, by_code, by_file] if first else [by_sync, by_code])
    gm = day.a_gm_for(phone)
    if route is by_file and gm:
        by_file(day, phone, gm)
    elif not (route is by_code and gm and by_code(day, phone, gm)):
        _sync(day, phone)


def _sync(day, device):
    by_sync(day, device)
    day.network.drain()
    if not device.is_seated and device.contents.secret:  # It could not join, but has its old key.
        device.do("sync")
        day.network.drain()
