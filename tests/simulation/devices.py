"""The server, and a handle on each device in Node. What a device does is the app's own doing."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace

from tests.support.hosting import answer
from webapp.api.host import AesGcm
from webapp.engine import records
from webapp.engine.games.lives.persona import Done, Persona, PlayerView
from webapp.engine.hosts.worker import Worker
from webapp.engine.log.event import id_of
from webapp.engine.log.keys import key_id
from webapp.engine.log.seats import grant_in
from webapp.engine.play.admission import admit
from webapp.engine.play.game import Game
from webapp.engine.records.errors import Refusal
from webapp.engine.sync.exchange import Offer


def game_of(day, events):
    game = Game(day.game, day.ruleset)
    game.add(events)
    return game


class Server:
    """The engine's side of `POST /api/exchange`, with its log in memory."""

    def __init__(self, day, events):
        self.day = day
        self.restore(events)

    def back_up(self):
        return list(self.game.log.events)

    def restore(self, events):
        self.game = game_of(self.day, events)

    def host(self, secret, body):
        """The reply, or None for a key that is not known here and that the offer does not bring."""
        log, offer = self.game.log, records.load(Offer, json.loads(body))
        self.day.written |= {id_of(line): line for line in offer.events}
        if key_id(secret) not in log.keyring:
            grants = map(grant_in, admit(log, offer.events).events)
            if not any(grant and grant.secret == secret for grant in grants):
                return None
        return records.as_json(answer(self.game, secret, offer, self.day.now))


@dataclass(frozen=True)
class Contents:
    """What a device has stored."""

    secret: str | None = None
    revoked: bool = False
    view: dict | None = None  # A player's.
    events: dict[str, str] = field(default_factory=dict)  # Lines, by id.
    parcels: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Backup:
    storage: dict
    introduction: frozenset = frozenset()


class Device:
    def __init__(self, day, seat, invitation, backup=None):
        self.day, self.seat = day, seat
        self.invitation = invitation  # The last that its owner was given, and may not have opened.
        self.introduction = frozenset()  # The events that made its key, if it was seated by code.
        self.skew = 0
        self._number = next(day.numbers)
        self._worker = Worker(day.random.randrange, AesGcm())
        self._contents = None
        if backup:
            self.introduction = backup.introduction
            self.do("restore", backup.storage)

    def do(self, verb, *details):
        """One of the functions in app/taps.ts, or a method of the device in app/runner.ts."""
        self._contents = None
        report = self.day.node.order(
            verb, *details, device=self._number, now=self.now, engine=self._engine
        )
        for request in report["requests"]:
            self.day.network.send(self, request.pop("id"), **request)
        if "refusal" in report:
            raise Refusal(report["refusal"])
        return report.get("result")

    @property
    def now(self):
        return max(0, self.day.now + self.skew)

    @property
    def contents(self):
        if self._contents is None:
            self._contents = Contents(**self.do("contents"))
            self.day.written |= self._contents.events
        return self._contents

    @property
    def carried(self):
        return {*self.contents.events, *self.contents.parcels}

    @property
    def is_seated(self):
        return self.contents.secret == self.invitation

    def back_up(self):
        return Backup(self.do("backUp"), self.introduction)

    def _engine(self, _call, message):
        return self._worker.call(message)


class Tablet(Device):
    is_gm = True
    _shown = frozenset()

    @property
    def game(self):
        """As its engine has it, once the desk has been looked at."""
        if (contents := self.contents).events.keys() != self._shown:
            self._shown = contents.events.keys()
            with suppress(Refusal):
                self.do("openTheDesk")
            self._contents = contents
        return self._worker._game or game_of(self.day, [])

    @property
    def can_play(self):
        secret = self.contents.secret
        return bool(secret and not self.contents.revoked and self.game.access.reader(secret))

    def _engine(self, call, message):
        result = super()._engine(call, message)
        if call == "reply":
            reply = json.loads(result).get("result")
            self.day.watch.inspect(self._worker.game, json.loads(message)["secret"], reply)
        return result


class Phone(Device):
    is_gm = False

    @property
    def can_play(self):
        return self.contents.view is not None and not self.contents.revoked

    @property
    def known(self):
        """What its screens show, as the engine's records, for a troupe to choose a move from."""
        ruleset, play = self.day.ruleset, self.contents.view["play"]
        if ruleset.at_table:
            return records.restore(type(ruleset.start()), play["known"])
        view = records.restore(PlayerView, {**play, "characters": []})
        return replace(view, characters=tuple(map(self._persona, play["characters"])))

    def _persona(self, shown):
        facts = self.day.ruleset.facts
        deeds = tuple(
            Done(**done | {"data": records.load(facts[done["type"]], done["data"])})
            for done in shown["deeds"]
        )
        return replace(records.restore(Persona, shown | {"deeds": []}), deeds=deeds)
