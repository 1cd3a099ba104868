"""Requests on their way to the server and back, which may be dropped, repeated or overtaken."""

import json
from dataclasses import dataclass, replace
from typing import Any

from webapp.engine.log.keys import read_invitation

DROPPED = REPEATED = 0.07
UNKNOWN_KEY = json.dumps({"error": {"code": "unknown_key", "message": "Who is this?"}})


@dataclass(frozen=True)
class Message:
    number: int
    device: Any  # None once nobody waits for the response.
    request: int
    secret: str
    body: str
    response: dict | None = None


class Network:
    def __init__(self, day):
        self.day = day
        self.in_flight = []
        self.stragglers = []  # Second copies, which turn up much later.
        self._sent = self._latest_heard = 0

    def send(self, device, number, authorization, body):
        self._sent += 1
        secret = read_invitation(authorization.removeprefix("Bearer "))
        self.in_flight.append(Message(self._sent, device, number, secret, body))

    def stir(self, random):
        """Take any one message, to whatever fate."""
        if self.stragglers and random.random() < 0.05:
            self.in_flight.append(self.stragglers.pop(0))
        message = self.in_flight.pop(random.randrange(len(self.in_flight)))
        fate = random.random()
        if fate < DROPPED:
            self.day.faults["dropped reply" if message.response else "dropped offer"] += 1
            self._respond(replace(message, response=None))
            return
        if fate < DROPPED + REPEATED and not message.response:
            self.day.faults["repeated message"] += 1
            self.stragglers.append(replace(message, device=None))
        self._deliver(message)

    def drain(self):
        """Deliver everything, in order, with no more mishaps."""
        self.in_flight += self.stragglers
        self.stragglers = []
        while self.in_flight:
            self._deliver(self.in_flight.pop(0))

    def is_busy(self, device):
        return any(message.device is device for message in self.in_flight)

    def hang_up(self, device):
        """What it has sent may still arrive, but it hears no more."""
        self.in_flight = [
            replace(one, device=None) if one.device is device else one for one in self.in_flight
        ]

    def _deliver(self, message):
        if message.response:
            self._respond(message)
            return
        if message.number < self._latest_heard:
            self.day.faults["reordered message"] += 1
        self._latest_heard = max(message.number, self._latest_heard)
        server = self.day.server
        if reply := server.host(message.secret, message.body):
            self.day.watch.inspect(server.game, message.secret, json.loads(reply))
        if message.device:
            response = {"ok": bool(reply), "body": reply or UNKNOWN_KEY}
            self.in_flight.append(replace(message, response=response))

    def _respond(self, message):
        if message.device:
            message.device.do("respond", message.request, message.response)
