"""One seeded history: two GMs, twelve phones and a server play, go wrong, and are then healed."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

from tests.simulation.devices import ParkHandset, Server, TableHandset, Tablet
from tests.simulation.invariants import (
    Disagreement,
    Watch,
    check_everyone_agrees,
    check_nothing_is_lost,
)
from tests.simulation.mishaps import MISHAPS
from tests.simulation.network import Network
from tests.simulation.opening import TROUPES, QuickCipher, first_reply, prepared_game
from tests.simulation.troupes.marks import mark_of
from tests.support.table import FRIDAY_AT_ONE, MINUTE
from webapp.engine import exchange, replay
from webapp.engine.errors import Refusal
from webapp.engine.keys import key_id
from webapp.engine.turn import Moment

STEPS, LONG_STEPS = 28, 200
LONG_TURNS = (49,)  # In each hundred of a ruleset's histories.
HEALING_ROUNDS = 6


@dataclass
class Tally:
    """What happened, so that a test can tell that something did."""

    faults: Counter = field(default_factory=Counter)
    played: Counter = field(default_factory=Counter)  # Accepted commands: (ruleset, role, type).
    totals: Counter = field(default_factory=Counter)

    def __add__(self, other):
        return Tally(*(vars(self)[name] + counts for name, counts in vars(other).items()))


def live(seed):
    """Play one history, and check it."""
    turn, ruleset = divmod(seed, len(TROUPES))
    random = Random(seed)
    # So that a short day has pages and checkpoints.
    with (
        patch.object(exchange, "PAGE_EVENTS", random.choice([6, 1_000, 1_000])),
        patch.object(replay, "CHECKPOINT_EVERY", 8),
    ):
        day = Day(list(TROUPES)[ruleset], random)
        for _ in range(LONG_STEPS if turn % 100 in LONG_TURNS else STEPS):
            day.step()
        return day.heal()


class Day:
    def __init__(self, ruleset, random):
        prepared = prepared_game(ruleset)
        self.random, self.troupe, self.now = random, TROUPES[ruleset], FRIDAY_AT_ONE
        self.game, self.ruleset = prepared.id, prepared.ruleset
        self.faults, self.played = Counter(), Counter()
        self.network = Network(self)
        seats, events = prepared.access.seats.values(), prepared.log.events
        self.watch = Watch({one.id: mark_of(one.name) for one in seats if one.role == "player"})
        self.invitations = {seat: key for seat, (key,) in prepared.access.live_keys().items()}
        self.watch.guard(self.invitations.values())

        # The server has all of it, or has not heard of the second GM, or not even of the game.
        self.server = Server(self, random.choice([events, events, events[:-1], []]))
        self.devices = [self.blank(seat) for seat in seats]
        for device in self.devices:
            self._hand_over(prepared, device)
        self.written = dict(self.gms[0].events)  # Every event, wherever it is or was.
        self.backups = {one: one.backup() for one in (self.server, *self.devices)}
        # Most of what happens befalls a few, so that their troubles meet.
        self.busy = random.sample([d.seat for d in self.devices if not d.is_gm][:6], 3)

    def moment(self, now):
        return Moment(now, self.random.randrange, 0, QuickCipher())

    def step(self):
        random = self.random
        self.now += random.randrange(2 * MINUTE)
        device = self._anyone()
        if random.random() < 0.3:
            random.choice(MISHAPS)(self, device)
        else:
            self._play(device)
        if random.random() < 0.45:
            others = [gm for gm in self.gms if gm is not device]
            self.network.connect(device, random.choice([self.server, *others]))
        for _ in range(random.randrange(6)):
            if self.network.in_flight:
                self.network.stir(random)

    def heal(self):
        """A day later the links are sound, and each app is opened and syncs as it always does."""
        self.network.drain()
        ids = [one for d in self.devices for one in (*d.events, *d.parcels)]
        ids += self.server.game.log.by_id
        held = {one: self.written[one] for one in ids}
        for device in self.devices:
            device.reopen()
            device.impatient = True
        self._sync_until_rest()
        # A key whose invitation was destroyed opens nothing, so its holder asks for another.
        access = self.server.game.access
        for device in self.devices:
            if key_id(device.secret) not in access.grants:
                live_keys = access.live_keys().get(device.seat.id)
                device.take_up(live_keys[-1] if live_keys else self.invitations[device.seat.id])
                self._sync_until_rest()
        stranded = check_nothing_is_lost(self, held)
        game = check_everyone_agrees(self)
        totals = {
            "histories": 1,
            "events": len(game.log.events),
            "events that lost their invitation": stranded,
            "clashes": len(game.clashes()),
            "void events": len(game.replay.void),
            "parcels": sum(len(device.parcels) for device in self.devices),
            "secrets sent to their owners": self.watch.marks_seen,
        }
        return Tally(self.faults, self.played, Counter(totals))

    @property
    def gms(self):
        return [device for device in self.devices if device.is_gm]

    def command(self, device, request):
        """Whether it was accepted."""
        with suppress(Refusal):
            device.play(request)
            self.written |= device.events
            self.played[self.ruleset.name, device.seat.role, request["type"]] += 1
            return True
        return False

    def replace(self, device, successor):
        self.network.hang_up(device)
        self.devices[self.devices.index(device)] = successor
        self.backups[successor] = self.backups.pop(device)

    def blank(self, seat):
        handset = TableHandset if self.ruleset.at_table else ParkHandset
        return (Tablet if seat.role == "gm" else handset)(self, seat, self.invitations[seat.id])

    def _sync_until_rest(self):
        for _ in range(HEALING_ROUNDS):
            before = len(self.server.game.log.events)
            queue = self.random.sample(self.devices, len(self.devices))
            # Phones that never wrote go last, or each would cost a view in every round.
            for device in sorted(queue, key=lambda one: not one.events):
                self.network.connect(device, self.server)
                self.network.drain()
            if len(self.server.game.log.events) == before:
                return
        raise Disagreement("The devices never come to rest")

    def _hand_over(self, prepared, device):
        if device.is_gm:
            device.start_with(prepared.log.events)
            device.unsent = device.events.keys() - self.server.game.log.by_id.keys()
        else:
            reply = first_reply(self.ruleset.name, device.secret)
            device.parcels = {parcel.id: parcel for parcel in reply.news.parcels}
            device.accept(reply.news)

    def _anyone(self):
        chance = self.random.random()
        if chance < 0.45:
            return self.random.choice(self.gms)
        busy = [device for device in self.devices if device.seat in self.busy]
        return self.random.choice(busy if chance < 0.85 else self.devices)

    def _play(self, device):
        choose = self.troupe.ruling if device.is_gm else self.troupe.move
        for _ in range(3 if device.can_play else 0):
            request = choose(device, self.random)
            if request is None or self.command(device, request):
                return
