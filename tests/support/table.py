"""A game played in memory, under any ruleset, on devices that hear of each other only when told.

table = Table("lives")
noor = table.invite("Noor", "gm")
noor.play("edit_settings", changes={"stop_word": "Lantern"})
meet(table.gm, noor)
assert table.gm.view().settings.stop_word == "Lantern"
"""

import hmac
from collections import deque
from random import Random

from webapp.api.host import AesGcm
from webapp.engine import records
from webapp.engine.hosts.registry import found_game, game_founded_in
from webapp.engine.log.event import Event, Fact
from webapp.engine.play import commands
from webapp.engine.play.turn import Moment, Turn
from webapp.engine.show.preview import preview
from webapp.engine.show.view import view_for
from webapp.letters import encoding_of

MINUTE = 60_000
FRIDAY_AT_ONE = 1_780_664_400_000  # 5 June 2026, 13:00 UTC.


class Table:
    """The clock, the chance and the founding GM's device."""

    def __init__(self, ruleset="lives", *, seed=0, gm="Mara"):
        self.now = FRIDAY_AT_ONE
        self.utc_offset = 0
        self._random = Random(seed)
        self._loaded = deque()
        device = self.moment().token(8)
        secret, line = found_game(ruleset, "A test", gm, device, self.moment())
        self.gm = Device(self, secret, [line], device)

    def wait(self, minutes):
        self.now += round(minutes * MINUTE)

    def load(self, *picks):
        """Fix what `below` gives next. Picks count from 0, so a die's 6 is 5."""
        self._loaded.extend(picks)

    def below(self, limit):
        pick = self._loaded.popleft() if self._loaded else self._random.randrange(limit)
        assert 0 <= pick < limit, f"{pick} was loaded, but the pick must be below {limit}"
        return pick

    def moment(self, skew=0):
        return Moment(self.now + skew, self.below, self.utc_offset, AesGcm(), encoding_of)

    def invite(self, name, role="player"):
        """A device for a new seat."""
        (invited,) = self.gm.play("invite", name=name, role=role)
        return self.device_for(invited.fact.seat)

    def device_for(self, seat):
        """One more device for a seat's id, holding all that the founding GM holds now."""
        return Device(self, self.gm.game.access.live_keys()[seat][-1], self.gm.lines)


class Device:
    """One seat's key and a copy of the log. Unlike a real phone, a player's may hold all of it."""

    def __init__(self, table, secret, lines, device=None):
        self.table = table
        self.secret = secret
        self.id = device or table.moment().token(8)
        self.skew = 0  # Milliseconds by which its clock is fast.
        self.game = game_founded_in(lines)
        self.game.receive(lines)
        self.seat = self.game.seat_of(secret)

    @property
    def lines(self):
        return [event.line for event in self.game.log.events]

    def play(self, command, /, **fields) -> list[Event]:
        """Give a command, keep its events here, and return them."""
        request, moment = {"type": command, **fields}, self.table.moment(self.skew)
        events = commands.decide(self.game, self.secret, self.id, request, moment)
        self.game.add(events)
        return events

    def preview(self, command, /, **fields):
        request = {"type": command, **fields}
        return preview(self.game, self.secret, request, self.table.moment(self.skew))

    def sign(self, fact: Fact, *because) -> str:
        """The line that a doctored device would write: no command is asked, and nothing kept."""
        log, moment = self.game.log, self.table.moment(self.skew)
        count = log.last_count(self.seat.id, self.id)
        turn = Turn(self.game.id, self.seat, self.secret, self.id, moment, count, log.order)
        turn.write(fact, *because)
        return turn.lines[0]

    def receive(self, lines):
        return self.game.receive(list(lines))

    def view(self, seat=None):
        """The ruleset's view for this seat, or for another as this device would tell it."""
        return view_for(self.game, seat or self.seat).play

    def desk(self):
        return view_for(self.game, self.seat).desk

    def clashes(self):
        return [clash.text for clash in self.game.clashes()]

    def told(self):
        """The text of every line of the timeline, oldest entry first."""
        entries = reversed(self.desk().timeline)
        return [line.text for entry in entries for line in (entry.line, *entry.follows)]


def meet(*devices):
    """Each device hands every other all that it holds."""
    lines = list(dict.fromkeys(line for device in devices for line in device.lines))
    for device in devices:
        held = set(device.lines)
        answers = device.receive(line for line in lines if line not in held)
        assert {answer.status for answer in answers} <= {"stored", "held"}, answers


def signed(holder, body):
    """A line signed as docs/protocol.md says, without the engine's help."""
    signature = hmac.new(bytes.fromhex(holder.secret), body.encode(), "sha256").hexdigest()
    return f"{signature[:32]}.{body}"


def every_view(game):
    """What each seat is shown, as plain data: equal for two games exactly when they agree."""
    return {seat.id: records.dump(view_for(game, seat)) for seat in game.access.seats.values()}


def from_scratch(lines):
    """A game that has been given these lines all at once."""
    game = game_founded_in(lines)
    game.receive(lines)
    return game
