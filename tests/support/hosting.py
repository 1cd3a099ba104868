"""The host's side of the exchange, for a host that has nothing to store."""

from webapp.api.host import AesGcm
from webapp.engine.sync import exchange


def answer(game, secret, offer, now):
    intake = exchange.take(game, offer, AesGcm())
    game.add(intake.events)
    return exchange.reply(game, secret, offer, intake, now, AesGcm())


def ask(host, secret, **fields):
    """One request to a device that holds the whole log, and its reply."""
    return answer(host.game, secret, exchange.Offer(**fields), host.table.now)


def news_for(host, secret):
    """All that a host has for a device that holds nothing."""
    return ask(host, secret, holdings=()).news


def carry(secret, first, second, carrying=()):
    """What the second host tells a seat, once it has been given what the first sent that seat."""
    news = ask(first, secret, holdings=(), carrying=tuple(carrying)).news
    return ask(second, secret, events=news.events, parcels=news.parcels, holdings=()).news
