"""A device's side of the exchange, step for step as `frontend/src/link/exchange.ts` takes it."""

import json
from typing import NamedTuple

from webapp.api.host import AesGcm
from webapp.engine import exchange
from webapp.engine.event import id_of
from webapp.engine.exchange import Offer
from webapp.engine.holdings import holdings_of, lacking


class UnknownKey(Exception):
    pass


class Held(NamedTuple):
    """What a device reads of an event. It checks nothing."""

    id: str
    line: str
    seat: str
    key: str
    device: str
    count: int
    order: int
    type: str


def read(line):
    body = json.loads(line[33:])
    return Held(id_of(line), line, *(body[name] for name in Held._fields[2:]))


def answer(game, secret, offer, now):
    """The host's side, for a host that has nothing to store."""
    intake = exchange.take(game, offer, AesGcm())
    game.add(intake.events)
    return exchange.reply(game, secret, offer, intake, now, AesGcm())


def ask(host, secret, **fields):
    """One request to a device that holds the whole log, and its reply."""
    return answer(host.game, secret, Offer(**fields), host.table.now)


class Courier:
    """Holds only what it wrote or was sent. A conversation yields offers, and is sent replies."""

    impatient = False  # True once its view is a day old.

    def __init__(self, secret, events=()):
        self.secret = secret
        self.events, self.parcels, self.unsent = {}, {}, set()
        self.view = self.tag = None
        self.order = 0
        self.revoked = False
        self.reopen()
        self.keep(event.line for event in events)

    def reopen(self):
        """The app starts, and so forgets what it did not store."""
        self._compared, self._handed_in = False, set()

    def keep(self, lines, *, unsent=False):
        """Store the events that are not here yet, and return them."""
        fresh = [read(line) for line in lines if id_of(line) not in self.events]
        self.events |= {event.id: event for event in fresh}
        self.unsent |= {event.id for event in fresh if unsent}
        self.order = max([self.order, *(event.order for event in fresh)])
        return fresh

    def sync(self):
        """With the home server, where a quick question comes first."""
        try:
            reply = yield Offer()
        except UnknownKey:
            reply = yield Offer(events=self._introductions())
        trusted = self.tag is not None and (self.is_gm or self._compared)
        if not trusted or reply.tag != self.tag or self.unsent:
            yield from self.compare(at_home=True)

    def compare(self, *, at_home):
        """Exchange until neither side lacks anything."""
        offered, put_off, delivered = set(), set(), set()
        offer = self._next_offer(None, offered, at_home)
        while True:
            reply = yield offer
            if not offer.after:
                first_pages_tag = reply.tag
            put_off |= {one.id for one in reply.answers if one.status == "later"}
            delivered |= {one.id for one in reply.answers if one.status in ("stored", "held")}
            self._store(reply, at_home)
            offer = self._next_offer(reply, offered, at_home)
            if not (offer.after or offer.events or offer.parcels):
                break
        self._compared |= at_home
        if reply.news is None:
            return
        # A view made without the word in a parcel would undo it. Only the server's is ever forced.
        patient = self.tag is None and not self.impatient
        if put_off.isdisjoint(reply.news.wanted) or (at_home and not patient):
            self.accept(reply.news)
            steady = reply.tag == first_pages_tag and not delivered & self._lacked_by(reply.news)
            self.tag = reply.tag if at_home and steady else None

    def accept(self, news):
        self.view, self.order = news.view, max(self.order, news.order)

    def visit(self, host):
        """Compare with a host over a link that never fails, and return the replies."""
        conversation, replies = self.compare(at_home=False), []
        offer = next(conversation)
        while True:
            replies.append(answer(host.game, self.secret, offer, host.table.now))
            try:
                offer = conversation.send(replies[-1])
            except StopIteration:
                return replies

    @property
    def persona(self):
        return self.view.play.characters[0]

    @property
    def is_gm(self):
        return any(event.type == "game.created" for event in self.events.values())

    def _store(self, reply, at_home):
        # A GM's events count as unsent until the home server has them.
        safe = at_home or not self.is_gm
        for one in reply.answers:
            if safe and one.id in self.events:
                (self.unsent.add if one.status == "later" else self.unsent.discard)(one.id)
            if at_home and reply.news is None and one.status != "later":
                self._handed_in.add(one.id)
        self.revoked = reply.news is None
        if reply.news:
            self.parcels |= {parcel.id: parcel for parcel in reply.news.parcels}
            self.keep(reply.news.events, unsent=not safe)
        if not at_home:
            self.tag = None

    def _lacked_by(self, news):
        lacked = lacking(list(self.events.values()), news.holdings)
        return {*news.wanted, *(event.id for event in lacked)}

    def _next_offer(self, reply, offered, at_home):
        news = reply and reply.news
        events = sorted(self.events.values(), key=lambda event: event.order)
        due = set(self.unsent)
        if news:
            due |= self._lacked_by(news)
        elif reply and at_home:  # A withdrawn key is not told what the server holds.
            due |= {*self.events, *self.parcels} - self._handed_in
        things = [one for one in (*events, *self.parcels.values()) if one.id in due]
        page = [one for one in things if one.id not in offered][: exchange.PAGE_EVENTS]
        offered |= {one.id for one in page}
        return Offer(
            events=tuple(one.line for one in page if isinstance(one, Held)),
            parcels=tuple(one for one in page if not isinstance(one, Held)),
            holdings=holdings_of(events),
            carrying=tuple(self.parcels),
            after=news.more if news else None,
        )

    def _introductions(self):
        """The game was made offline, or the server has lost it. Only a GM holds these."""
        return tuple(
            event.line
            for event in self.events.values()
            if event.type in ("game.created", "seat.invited")
            if json.loads(event.line[33:])["data"].get("role", "gm") == "gm"
        )
