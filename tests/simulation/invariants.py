"""What must hold of every history: no secret leaks, nothing is lost, and everyone agrees."""

import json
import pickle
import zlib
from base64 import b64decode
from collections import defaultdict
from contextlib import suppress

from tests.engine.courier import answer, read
from tests.simulation.devices import game_of
from tests.simulation.troupes.marks import marks_in
from webapp.engine.exchange import Offer
from webapp.engine.facts import KeyRevoked
from webapp.engine.keys import invitation_code, key_id
from webapp.engine.parcels import NONCE_BYTES
from webapp.engine.view import view_for


class Leak(AssertionError):
    pass


class Loss(AssertionError):
    pass


class Disagreement(AssertionError):
    pass


class Watch:
    """Reads every reply to a player's phone, whether or not it arrives."""

    def __init__(self, marks):
        self._allowed = defaultdict(set, {seat: {mark} for seat, mark in marks.items()})
        self._keys = set()
        self.marks_seen = 0

    def allow(self, seat, marks):
        self._allowed[seat].update(marks)

    def guard(self, secrets):
        self._keys.update(form for one in secrets for form in (one, invitation_code(one)))

    def inspect(self, seat, reply):
        if seat.role == "gm":
            return
        events, parcels = (reply.news.events, reply.news.parcels) if reply.news else ((), ())
        if others := {read(line).seat for line in events} - {seat.id}:
            raise Leak(f"{seat.name} was sent the events of {others}")
        # A pickle has every text that can be reached from the reply, and is quick to make.
        text = pickle.dumps([reply, *map(_peek, parcels)]).decode("latin-1")
        marks = marks_in(text)
        self.marks_seen += len(marks)
        if leaked := marks - self._allowed[seat.id] | {key for key in self._keys if key in text}:
            raise Leak(f"{seat.name} was sent {leaked}")


def check_the_key_may_read(day, host, secret):
    """A withdrawal stands beyond doubt if one of the first keys wrote it, and is not withdrawn."""
    revocations = [event for event in host.game.log.events if isinstance(event.fact, KeyRevoked)]
    if revocations:
        trusted = set(map(key_id, day.invitations.values())) - {e.fact.key for e in revocations}
        if any(event.fact.key == key_id(secret) and event.key in trusted for event in revocations):
            raise Leak("A withdrawn key was given news")


def _peek(parcel):
    """What can be made of a parcel with no key."""
    sealed = b64decode(parcel.sealed)
    with suppress(zlib.error):
        sealed += zlib.decompressobj(-zlib.MAX_WBITS).decompress(sealed[NONCE_BYTES:])
    return sealed


def check_nothing_is_lost(day, held):
    """`held` is each event that a surviving copy had, even sealed, when the healing began.

    Returns how many can join no log, because every copy of an invitation was destroyed: that of
    their own key, or those of all the phones that carry them. They must still be where they were.
    """
    keys, granting = set(), [e for e in held.values() if e.type in ("game.created", "seat.invited")]
    while found := [e for e in granting if e.type == "game.created" or e.key in keys]:
        keys.update(key_id(json.loads(event.line[33:])["data"]["secret"]) for event in found)
        granting = [event for event in granting if event not in found]
    carried = _carried_by(day.devices)
    heard = _carried_by(device for device in day.devices if key_id(device.secret) in keys)
    shut_out = carried - heard - day.server.game.log.by_id.keys()
    stranded = {
        event.id for event in held.values() if event.key not in keys or event.id in shut_out
    }
    for event in held.values():
        if event.id not in (carried if event.id in stranded else day.server.game.log.by_id):
            raise Loss(f"Missing after the healing: {event}")
    return len(stranded)


def _carried_by(devices):
    return {one for device in devices for one in (*device.events, *device.parcels)}


def check_everyone_agrees(day):
    """Each device that may still read is compared with one replay of the whole log."""
    truth = game_of(day, day.server.game.log.events)
    readers = [device for device in day.devices if truth.access.reader(device.secret)]
    gms = [device for device in readers if device.is_gm]
    seat = day.gms[0].seat
    desk = view_for(truth, seat)
    for host in (day.server, *gms):
        if host.game.log.events != truth.log.events:
            raise Disagreement(f"A host has other events than the server: {vars(host).get('seat')}")
        if view_for(host.game, seat) != desk:
            raise Disagreement(f"A host's state is not that of its log: {vars(host).get('seat')}")
    for phone in (device for device in readers if not device.is_gm):
        own = {event.id for event in truth.log.by_seat.get(phone.seat.id, ())}
        if not own <= phone.events.keys():
            raise Disagreement(f"{phone.seat.name}'s phone lacks events of its own seat")
        # A phone goes on showing its events that no log can take.
        stranded = any(read(line).key not in truth.log.keyring for line in phone.ahead)
        # To save time, those that never wrote are compared with the views that the server has made.
        news = answer(truth if own else day.server.game, phone.secret, Offer(holdings=()), 0).news
        if not stranded and (phone.ahead or phone.view != news.view):
            raise Disagreement(f"{phone.seat.name}'s phone shows another view than the server's")
    return truth
