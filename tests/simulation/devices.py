"""The server, the GMs' tablets and the players' phones. Each keeps only what the real one does."""

from copy import copy
from dataclasses import replace

from tests.engine.courier import Courier, UnknownKey, answer, read
from webapp.engine import commands, records
from webapp.engine.admission import admit
from webapp.engine.errors import Refusal
from webapp.engine.event import VERSION, Envelope, open_envelope, sign
from webapp.engine.facts import EventVoided
from webapp.engine.game import Game
from webapp.engine.holdings import lacking
from webapp.engine.keys import key_id
from webapp.engine.lives import pocket
from webapp.engine.lives.view import Done
from webapp.engine.log import grant_in
from webapp.engine.phone import Phone
from webapp.engine.turn import Turn


def game_of(day, events):
    game = Game(day.game, day.ruleset)
    game.add(events)
    return game


class Server:
    def __init__(self, day, events):
        self.day = day
        self.restore(events)

    def backup(self):
        return list(self.game.log.events)

    def restore(self, events):
        self.game = game_of(self.day, events)

    def host(self, secret, offer):
        """As `api/seats.py`: a key that was made offline is known by the events that it brings."""
        log = self.game.log
        if key_id(secret) not in log.keyring:
            grants = map(grant_in, admit(log, offer.events).events)
            if not any(grant and grant.secret == secret for grant in grants):
                raise UnknownKey
        return answer(self.game, secret, offer, self.day.now)


class Device(Courier):
    def __init__(self, day, seat, secret):
        super().__init__(secret)
        self.day, self.seat = day, seat
        self.id = day.moment(0).token(8)
        self.skew = 0

    @property
    def now(self):
        return max(0, self.day.now + self.skew)

    def backup(self):
        """A device of its own, which shares nothing that can change."""
        saved = copy(self)
        saved.reopen()
        saved.events, saved.parcels, saved.unsent = map(
            copy, (self.events, self.parcels, self.unsent)
        )
        return saved

    def take_up(self, secret):
        """Open a new invitation to the same seat."""
        self.secret, self.tag, self.revoked = secret, None, False

    def turn(self):
        own = (
            e.count for e in self.events.values() if (e.seat, e.device) == (self.seat.id, self.id)
        )
        moment = self.day.moment(self.now)
        return Turn(
            self.day.game, self.seat, self.secret, self.id, moment, max(own, default=0), self.order
        )

    def write_as_a_newer_release(self, random):
        """An event of a type that is unknown here, or of a known one whose data has changed."""
        turn, known = self.turn(), random.choice(self.day.ruleset.player_facts).type
        version, kind = random.choice([(VERSION, "omen.seen"), (VERSION + 1, known)])
        author = (self.day.game, self.seat.id, key_id(self.secret), self.id)
        because = tuple(self.events)[-1:]
        place = (turn.count + 1, turn.order + 1, self.now)
        envelope = Envelope(version, *author, *place, kind, because, {"character": [{"omen": 1}]})
        self.keep([sign(envelope, self.secret)], unsent=True)


class Tablet(Device):
    """As `frontend/src/engine`: events are stored first, and the engine is fed from the store."""

    is_gm = True

    def __init__(self, day, seat, secret):
        super().__init__(day, seat, secret)
        self._game, self._fed, self._early = game_of(day, []), 0, []

    def start_with(self, events):
        self.keep(event.line for event in events)
        self._game, self._fed = game_of(self.day, events), len(events)

    def backup(self):
        saved = super().backup()
        saved._game = game_of(self.day, self._game.log.events)
        return saved

    @property
    def game(self):
        if stored := list(self.events.values())[self._fed :]:
            lines = [*self._early, *(event.line for event in stored)]
            answers = self._game.receive(lines, stored_before=True)
            self._early = [
                line for line, a in zip(lines, answers, strict=True) if a.status == "later"
            ]
            self._fed = len(self.events)
        return self._game

    @property
    def can_play(self):
        return self.game.access.reader(self.secret) is not None

    def play(self, request):
        events = commands.decide(
            self.game, self.secret, self.id, request, self.day.moment(self.now)
        )
        self._game.add(events)
        self._keep_what_the_engine_has(events)

    def host(self, secret, offer):
        game = self.game
        if key_id(secret) not in game.log.keyring:
            raise UnknownKey
        before = len(game.log.arrivals)
        reply = answer(game, secret, offer, self.now)
        self._keep_what_the_engine_has(game.log.arrivals[before:])
        return reply

    def _keep_what_the_engine_has(self, events):
        self.keep((event.line for event in events), unsent=True)
        self._fed = len(self.events)


class Handset(Device):
    """A player's phone. `view` is the last that it was sent, and `ahead` what that left out."""

    is_gm = False
    ahead = ()

    @property
    def can_play(self):
        return self.view is not None and not self.revoked

    def accept(self, news):
        super().accept(news)
        events = sorted(self.events.values(), key=lambda event: event.order)
        self.ahead = ()
        self.lay_over([event.line for event in lacking(events, news.holdings)])

    def play(self, request):
        turn = self.turn()
        self.decide(request, turn)
        self.keep(turn.lines, unsent=True)
        self.lay_over(turn.lines)

    def lay_over(self, lines):
        self.ahead += tuple(lines)


class TableHandset(Handset):
    def decide(self, request, turn):
        self._engine().decide(request, turn)

    def accept(self, news):
        super().accept(news)
        if self.ahead:
            self._engine().overlay([])  # It must be able to show them.

    def _engine(self):
        view = records.dump(replace(self.view, play=replace(self.view.play, shown=None)))
        return Phone({**view, "play": {**view["play"], "ahead": self.ahead}})


class ParkHandset(Handset):
    """Decides with the pocket's reference, and lays events over its view as `pocket/apply.ts`."""

    def decide(self, request, turn):
        fields = {name: value for name, value in request.items() if name != "type"}
        if request["type"] == "void":
            deeds = (done for one in self.view.play.characters for done in one.deeds)
            if not any(done.id == request["target"] and done.own for done in deeds):
                raise Refusal("Only something of your own can be undone.")
            turn.write(EventVoided(request["target"], ""))
        else:
            (kind,) = (
                one for one in self.day.ruleset.player_commands if one.type == request["type"]
            )
            pocket.decide(self.view.play, records.load(kind, fields), turn)

    def lay_over(self, lines):
        super().lay_over(lines)
        for line in lines:
            event, envelope = read(line), open_envelope(line)
            kind = self.day.ruleset.facts.get(envelope.type)
            if kind and envelope.version == VERSION:
                fact = records.load(kind, envelope.data)
                done = Done(event.id, kind.type, envelope.time, envelope.because, True, False, fact)
                characters = tuple(_having(one, done) for one in self.view.play.characters)
                self.view = replace(self.view, play=replace(self.view.play, characters=characters))


def _having(persona, done):
    if isinstance(done.data, EventVoided):
        fallen = {done.data.target}
        for one in persona.deeds:
            fallen |= {one.id} if fallen.intersection(one.because) else set()
        deeds = tuple(replace(one, void=one.void or one.id in fallen) for one in persona.deeds)
        return replace(persona, deeds=deeds)
    if done.data.character != persona.id or any(one.id == done.id for one in persona.deeds):
        return persona
    return replace(persona, deeds=(*persona.deeds, done))
