"""The conversation that a device has with any holder of the whole log.

"Here are my events, and here is what I hold; give me what I lack, and my view." The host calls
`take`, stores and adds what was admitted, then calls `reply`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Annotated

from webapp.engine import records
from webapp.engine.log.event import Event, place_of, size_of
from webapp.engine.log.holdings import Span, digest_of, holdings_of, lacking
from webapp.engine.log.seats import Seat
from webapp.engine.play.admission import Answer, Intake, admit
from webapp.engine.play.cipher import Cipher
from webapp.engine.play.game import Game, GameTitle
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Many
from webapp.engine.records.limits import PAGE_BYTES, PAGE_EVENTS
from webapp.engine.show.view import View, view_for
from webapp.engine.sync.parcels import Parcel, introduction, papers_of, seal, unseal


@dataclass(frozen=True)
class Offer:
    events: Annotated[tuple[str, ...], Many("events in a page", PAGE_EVENTS)] = ()
    parcels: Annotated[tuple[Parcel, ...], Many("parcels in a page", PAGE_EVENTS)] = ()
    holdings: tuple[Span, ...] | None = None  # None asks only for the tag.
    carrying: tuple[EventId, ...] = ()  # The parcels that the device holds.
    after: EventId | None = None  # The `more` of the previous page.


@dataclass(frozen=True)
class News:
    game: GameTitle
    seat: Seat
    view: View | None  # None for a GM, whose device works out its own.
    order: int
    holdings: tuple[Span, ...]
    events: tuple[str, ...]
    parcels: tuple[Parcel, ...]
    more: EventId | None
    wanted: tuple[EventId, ...]  # Parcels that the device should hand over.
    introduction: Parcel | None = None  # For a host that has not heard of the device's key.


@dataclass(frozen=True)
class Reply:
    time: int
    answers: tuple[Answer, ...]
    tag: str | None  # Changes when there is news for this seat. None when the key is revoked.
    news: News | None = None


def take(game: Game, offer: Offer, cipher: Cipher) -> Intake:
    sizes = [*map(size_of, offer.events), *(len(parcel.sealed) for parcel in offer.parcels)]
    if sum(sizes) > PAGE_BYTES:
        raise Refusal(f"A page may hold at most {PAGE_BYTES // 1024**2} MiB of events.")
    return take_in(game, offer.events, offer.parcels, cipher)


def take_in(
    game: Game,
    events: Sequence[str],
    parcels: Sequence[Parcel],
    cipher: Cipher,
    *,
    quotas: bool = True,
) -> Intake:
    """The one way in for another device's news, whether it came by sync, code or file."""
    opened = [(parcel, unseal(game, parcel, cipher)) for parcel in parcels]
    lines = [*events, *(line for _, line in opened if line)]
    intake = admit(game.log, lines, stored_before=not quotas)
    damaged = (parcel for parcel, line in opened if not line)
    intake.answers += [Answer(parcel.id, "refused", "The parcel is damaged.") for parcel in damaged]
    return intake


def reply(game: Game, secret: str, offer: Offer, intake: Intake, now: int, cipher: Cipher) -> Reply:
    seat = game.access.reader(secret)
    if seat is None:
        return Reply(now, tuple(intake.answers), tag=None)
    share = game.remembered(("share", seat.id), lambda: _share(game, seat))
    answered = Reply(now, tuple(intake.answers), share.tag)
    if offer.holdings is None:
        return answered

    carrying = set(offer.carrying)
    # A void event concerns nobody, but a phone that still carries it would spread it.
    carried = _with_their_voids(game, carrying & game.log.by_id.keys(), seat)
    to_seal = {event.id: event for event in (*share.sealed, *carried) if event.id not in carrying}
    holdings = holdings_of(share.events)
    lacked = [] if set(holdings) <= set(offer.holdings) else lacking(share.events, offer.holdings)
    page, more = _page(game, [*lacked, *to_seal.values()], offer)
    news = News(
        game=game.title,
        seat=seat,
        view=share.view,
        order=game.log.order,
        holdings=holdings,
        events=tuple(event.line for event in page if event.id not in to_seal),
        parcels=tuple(seal(game, event, cipher) for event in page if event.id in to_seal),
        more=more,
        wanted=tuple(parcel for parcel in offer.carrying if parcel not in game.log.by_id),
        introduction=_introduction(game, secret, cipher),
    )
    return replace(answered, news=news)


def _introduction(game: Game, secret: str, cipher: Cipher) -> Parcel | None:
    if secret == game.founding.secret:
        return None  # Every host knows the founder.
    return game.remembered(("introduction", secret), lambda: introduction(game, secret, cipher)[0])


@dataclass(frozen=True)
class _Share:
    """All that one seat may be sent."""

    events: list[Event]
    sealed: list[Event]
    view: View | None
    tag: str


def _share(game: Game, seat: Seat) -> _Share:
    if seat.role == "gm":
        return _Share(game.log.events, [], None, digest_of(game.log.events)[:16])
    own = game.log.by_seat.get(seat.id, [])
    concerning = [*game.ruleset.concerning(game.world, seat), *papers_of(game, seat)]
    sealed = _with_their_voids(game, [*concerning, *(event.id for event in own)], seat)
    view = view_for(game, seat)
    # Made only of what the seat is sent anyway, so the tag tells nothing of anyone else.
    summary = records.as_json([view, digest_of(own), digest_of(sealed)])
    return _Share(own, sealed, view, sha256(summary.encode()).hexdigest()[:16])


def _with_their_voids(game: Game, events: Iterable[str], seat: Seat) -> list[Event]:
    """Others' events among these, and their voids: a ruling travels with its retraction."""
    found = set(events)
    frontier, voids_of = found, game.log.voids_of
    while frontier:
        frontier = {void for one in voids_of.keys() & frontier for void in voids_of[one]} - found
        found |= frontier
    return [event for event in map(game.log.by_id.__getitem__, found) if event.seat != seat.id]


def _page(game: Game, events: list[Event], offer: Offer) -> tuple[list[Event], str | None]:
    last = game.log.by_id.get(offer.after or "")
    page: list[Event] = []
    room = PAGE_BYTES
    for event in sorted(events, key=place_of):
        if last is None or event.place > last.place:
            room -= size_of(event.line)
            if room < 0 or len(page) == PAGE_EVENTS:
                return page, page[-1].id
            page.append(event)
    return page, None
