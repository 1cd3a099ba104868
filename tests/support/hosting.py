"""The host's side of the exchange, for a host that has nothing to store."""

from webapp.api.host import AesGcm
from webapp.engine import exchange


def answer(game, secret, offer, now):
    intake = exchange.take(game, offer, AesGcm())
    game.add(intake.events)
    return exchange.reply(game, secret, offer, intake, now, AesGcm())


def ask(host, secret, **fields):
    """One request to a device that holds the whole log, and its reply."""
    return answer(host.game, secret, exchange.Offer(**fields), host.table.now)
