"""Messages on their way, which may be dropped, repeated or overtaken."""

from dataclasses import dataclass, replace
from typing import Any

from tests.engine.courier import UnknownKey
from tests.simulation.invariants import check_the_key_may_read

DROPPED = REPEATED = 0.07


@dataclass(frozen=True)
class Message:
    number: int
    device: Any
    secret: str
    host: Any
    conversation: Any  # None once nobody waits for the reply.
    offer: Any
    reply: Any = None


class Network:
    def __init__(self, day):
        self.day = day
        self.in_flight = []
        self.stragglers = []  # Second copies, which turn up much later.
        self._sent = 0
        self._latest_heard = {}

    def connect(self, device, host):
        """Begin a conversation, unless the two are in one."""
        talking = (one for one in self.in_flight if one.conversation)
        if not any(one.device is device and one.host is host for one in talking):
            at_home = host is self.day.server
            conversation = device.sync() if at_home else device.compare(at_home=False)
            self._send(Message(0, device, device.secret, host, conversation, next(conversation)))

    def stir(self, random):
        """Take any one message, to whatever fate."""
        if self.stragglers and random.random() < 0.05:
            self.in_flight.append(self.stragglers.pop(0))
        message = self.in_flight.pop(random.randrange(len(self.in_flight)))
        fate = random.random()
        if fate < DROPPED:
            self.day.faults["dropped offer" if message.reply is None else "dropped reply"] += 1
            return
        if fate < DROPPED + REPEATED and message.reply is None:
            self.day.faults["repeated message"] += 1
            self.stragglers.append(replace(message, conversation=None))
        self._deliver(message)

    def drain(self):
        """Deliver everything, in order, with no more mishaps."""
        self.in_flight += self.stragglers
        self.stragglers = []
        while self.in_flight:
            self._deliver(self.in_flight.pop(0))

    def hang_up(self, device):
        """What it has sent may still arrive, but it hears no more."""
        self.in_flight = [
            replace(one, conversation=None) if one.device is device else one
            for one in self.in_flight
            if one.host is not device
        ]

    def _send(self, message):
        self._sent += 1
        self.in_flight.append(replace(message, number=self._sent))

    def _deliver(self, message):
        if message.reply is None:
            self._to_host(message)
        elif conversation := message.conversation:
            unknown = isinstance(message.reply, UnknownKey)
            try:
                offer = (conversation.throw if unknown else conversation.send)(message.reply)
            except (StopIteration, UnknownKey):
                return
            self._send(replace(message, offer=offer, reply=None))

    def _to_host(self, message):
        if message.number < self._latest_heard.setdefault(message.host, 0):
            self.day.faults["reordered message"] += 1
        self._latest_heard[message.host] = max(message.number, self._latest_heard[message.host])
        try:
            reply = message.host.host(message.secret, message.offer)
        except UnknownKey as unknown:
            reply = unknown
        else:
            self.day.watch.inspect(message.device.seat, reply)
            if reply.tag or reply.news:
                check_the_key_may_read(self.day, message.host, message.secret)
        if message.conversation:
            self.in_flight.append(replace(message, reply=reply))
