"""A device's side of the exchange. It holds only what it wrote or was sent."""

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from webapp.engine import exchange
from webapp.engine.event import id_of
from webapp.engine.exchange import Offer
from webapp.engine.holdings import holdings_of, lacking


class Cipher:
    def encrypt(self, key, nonce, plain):
        return AESGCM(key).encrypt(nonce, plain, None)

    def decrypt(self, key, nonce, sealed):
        try:
            return AESGCM(key).decrypt(nonce, sealed, None)
        except InvalidTag:
            return None


def ask(host, secret, **fields):
    """One request to a device that holds the whole log, and its reply."""
    offer = Offer(**fields)
    intake = exchange.take(host.game, offer, Cipher())
    host.game.add(intake.events)
    return exchange.reply(host.game, secret, offer, intake, host.table.now, Cipher())


class Courier:
    def __init__(self, secret, events=()):
        self.secret = secret
        self.events = {event.id: event for event in events}
        self.parcels = {}
        self.view = None

    def visit(self, host):
        """Exchange until neither side lacks anything, and return the replies."""
        replies, offered, turn = [], set(), {}
        while True:
            holdings, carrying = holdings_of(self.events.values()), tuple(self.parcels)
            replies.append(ask(host, self.secret, holdings=holdings, carrying=carrying, **turn))
            news = replies[-1].news
            self.events |= {id_of(line): host.game.log.by_id[id_of(line)] for line in news.events}
            self.parcels |= {parcel.id: parcel for parcel in news.parcels}
            self.view = news.view

            missed = [
                e for e in lacking([*self.events.values()], news.holdings) if e.id not in offered
            ]
            wanted = [self.parcels[parcel] for parcel in news.wanted if parcel not in offered]
            offered |= {one.id for one in (*missed, *wanted)}
            turn = {
                "events": tuple(e.line for e in missed),
                "parcels": tuple(wanted),
                "after": news.more,
            }
            if not any(turn.values()):
                return replies

    @property
    def persona(self):
        return self.view.play.characters[0]
