"""Holdings, pages, tags and parcels."""

import pytest

from tests.support.hosting import ask, carry, news_for
from tests.support.table import Device, every_view
from webapp.engine.log.holdings import holdings_of
from webapp.engine.records.errors import Refusal
from webapp.engine.sync import exchange


def write(device, times, by=0):
    return [device.play("hurt", by=by)[0] for _ in range(times)]


def deliver(host, events):
    host.receive(event.line for event in events)


def test_holding_1_to_10_and_17_fetches_11_to_16(tally):
    kit = tally.invite("Kit")
    events = write(kit, 17)
    deliver(tally.gm, events)
    holdings = holdings_of([*events[:10], events[16]])
    assert [(span.first, span.last) for span in holdings] == [(1, 10), (17, 17)]
    news = ask(tally.gm, kit.secret, holdings=holdings).news
    assert news.events == tuple(event.line for event in events[10:16])


@pytest.mark.parametrize("written", [21, 25])
def test_a_phone_restored_to_20_writes_a_second_21_and_both_are_kept(tally, written):
    kit = tally.invite("Kit")
    events = write(kit, written, by=1)
    restored = Device(tally, kit.secret, kit.lines[: 20 - written], kit.id)
    (second,) = write(restored, 1, by=100)
    deliver(tally.gm, events)
    assert second.count == 21

    held = [*events[:20], second]
    news = ask(tally.gm, kit.secret, events=(second.line,), holdings=holdings_of(held)).news
    assert {*news.events, *(e.line for e in held)} == {e.line for e in (*events, second)}
    assert news.view.play.health == 20 - written - 100
    whole = sorted([*events, second], key=lambda event: event.place)
    assert ask(tally.gm, kit.secret, holdings=holdings_of(whole)).news.events == ()


def test_a_server_restored_from_a_backup_refills_itself(tally):
    kit = tally.invite("Kit")
    backup = Device(tally, tally.gm.secret, tally.gm.lines)
    deliver(tally.gm, write(kit, 3, by=1))
    carry(kit.secret, tally.gm, backup)
    assert every_view(backup.game) == every_view(tally.gm.game)
    assert backup.view().health == 17


@pytest.mark.parametrize(("limit", "size"), [("PAGE_EVENTS", 4), ("PAGE_BYTES", 2_000)])
def test_a_long_log_comes_in_pages_with_nothing_missed_or_doubled(tally, monkeypatch, limit, size):
    monkeypatch.setattr(exchange, limit, size)
    write(tally.gm, 13)
    news = news_for(tally.gm, tally.gm.secret)
    pages = [news.events]
    while news.more:
        news = ask(tally.gm, tally.gm.secret, holdings=(), after=news.more).news
        pages.append(news.events)
    assert [line for page in pages for line in page] == tally.gm.lines
    sizes = map(len, pages) if limit == "PAGE_EVENTS" else (len("".join(p).encode()) for p in pages)
    assert size / 2 < max(sizes) <= size


def test_an_oversized_page_is_refused_whole(tally):
    with pytest.raises(Refusal, match="at most 2 MiB"):
        ask(tally.gm, tally.gm.secret, events=("x" * 1024**2,) * 3)


def test_a_revoked_key_may_hand_in_its_events_but_reads_nothing(tally):
    kit = tally.invite("Kit")
    (event,) = write(kit, 1)
    tally.gm.play("revoke", seat=kit.seat.id)
    reply = ask(tally.gm, kit.secret, events=(event.line,), holdings=())
    assert (reply.answers[0].status, reply.tag, reply.news) == ("stored", None, None)
