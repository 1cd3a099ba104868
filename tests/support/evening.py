"""A table game played through the worker, as the GM's tablet and the players' phones play it."""

import json
import random

from webapp.engine.hosts.worker import Worker
from webapp.engine.log.event import id_of, open_envelope
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal

NOW = 1_800_000_000_000


class Device:
    def __init__(self, seed):
        self.worker = Worker(random.Random(seed).randrange)
        self.device = f"{seed:016x}"

    def call(self, call, **details):
        message = {"call": call, "now": NOW, "utc_offset": 0, "device": self.device, **details}
        reply = json.loads(self.worker.call(json.dumps(message)))
        if "refusal" in reply:
            raise (Objection if reply["objection"] else Refusal)(reply["refusal"])
        return reply["result"]

    @property
    def shown(self):
        return self.play["shown"]

    @property
    def said(self):
        """The lines of the journal that stand, newest move first."""
        standing = (entry for entry in self.play["journal"] if not entry["undone"])
        return [line["text"] for entry in standing for line in entry["lines"]]

    def undo(self):
        self.do("void", target=self.play["undo"]["id"])


class Tablet(Device):
    def __init__(self, ruleset, seed=0):
        super().__init__(seed)
        founded = self.call("found", ruleset=ruleset, name="An evening", gm="The GM")
        self.secret = founded["secret"]
        self.call("feed", afresh=True, lines=[founded["line"]])
        self.game = self.worker.game
        self.phones = 0

    def do(self, command, /, **fields):
        """Returns the id of the first event that is the game's own."""
        lines = self.call("decide", secret=self.secret, command={"type": command, **fields})
        self.call("feed", afresh=False, lines=lines)
        own = (line for line in lines if open_envelope(line).type != "seat.invited")
        return next(map(id_of, own), None)

    def preview(self, command, /, **fields):
        return self.call("preview", secret=self.secret, command={"type": command, **fields})

    @property
    def view(self):
        return self.call("view", secret=self.secret, entries=200)

    @property
    def play(self):
        return self.view["play"]

    def phone(self, name):
        """The phone of the seat with that name, just synced."""
        seat = next(seat for seat in self.game.access.seats.values() if seat.name == name)
        self.phones += 1
        return Phone(self, self.game.access.live_keys()[seat.id][-1], self.phones)


class Phone(Device):
    """Offline, except within `sync`."""

    def __init__(self, tablet, secret, seed):
        super().__init__(seed)
        self.tablet, self.secret = tablet, secret
        self.unsent, self.count = [], 0
        self.sync()

    def sync(self):
        answers = self.tablet.game.receive(self.unsent)
        assert all(answer.status == "stored" for answer in answers), answers
        self.unsent = []
        self.view = self.tablet.call("view", secret=self.secret, entries=0)
        self.order = self.tablet.game.log.order

    def do(self, command, /, **fields):
        decided = self._ask("decide", command, fields)
        self.view, lines = decided["view"], decided["lines"]
        self.unsent += lines
        self.count, self.order = self.count + len(lines), self.order + len(lines)
        return id_of(lines[0])

    def preview(self, command, /, **fields):
        return self._ask("preview", command, fields)

    @property
    def play(self):
        return self.view["play"]

    def _ask(self, call, command, fields):
        held = {"view": self.view, "secret": self.secret, "count": self.count, "order": self.order}
        return self.call(call, command={"type": command, **fields}, **held)
