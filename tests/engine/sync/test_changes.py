"""A reply holds what changed, whichever host gives it. The simulation has phones read them."""

from functools import reduce
from random import Random

import pytest

from tests.engine.games.lives.park import Park
from tests.support.hosting import ask
from tests.support.table import meet
from webapp.engine import records
from webapp.engine.sync.outlines import Parts, Patch
from webapp.engine.sync.sums import summed_in


def total(ids):
    return f"{reduce(lambda bits, one: bits ^ int(one, 16), ids, 0):032x}"


def parts(value):
    return Parts(records.as_json(value))


def deeds(count):
    return [{"number": number, "void": False, "text": "x" * 80} for number in range(count)]


@pytest.mark.parametrize("count", [20, 1_000, 10_000])
def test_one_more_deed_costs_that_deed(count):
    before = parts({"name": "Kit", "deeds": deeds(count)})
    (patch,) = parts({"name": "Kit", "deeds": deeds(count + 1)}).since(before.outline)
    assert patch.at == ("deeds",)
    assert [piece for piece in patch.value if "=" not in piece] == deeds(count + 1)[-1:]
    assert len(before.outline) < 60


def test_voiding_a_recent_deed_costs_its_stretch():
    after = deeds(1_000)
    after[-2]["void"] = True
    (patch,) = parts({"deeds": after}).since(parts({"deeds": deeds(1_000)}).outline)
    assert [piece for piece in patch.value if "=" not in piece] == after[-3:]


def test_a_small_field_changes_without_its_large_neighbour():
    before, after = ({"ka": ka, "story": "y" * 2_000} for ka in (12, 13))
    patches = parts(after).since(parts(before).outline)
    assert patches == (Patch((), {"ka": 13, "story": {"=": 0}}),)


def test_a_view_with_something_like_a_gap_in_it_is_sent_whole():
    assert parts({"skills": {"=": 0}}).since(parts({"skills": {}}).outline) is None


@pytest.mark.parametrize("outline", [".", "?", "a0.", "z9999999" * 9 + ".AAAAAA", "é" * 7, "a-1."])
def test_a_senseless_outline_is_sent_everything(outline):
    patches = parts({"deeds": deeds(20)}).since(outline)
    assert patches[-1] == Patch(("deeds",), deeds(20))


def test_a_sum_tells_which_of_the_latest_are_missing_and_never_guesses():
    random = Random(0)
    *due, voided, stranger = (random.randbytes(16).hex() for _ in range(502))
    for held in ([], due, due[:100], [*due[:450], *random.sample(due[450:], 20), voided]):
        assert summed_in(total(held), due, [voided]) == set(held)
    assert summed_in(total([*due, stranger]), due, [voided]) is None
    assert summed_in(total(due[1:]), due, [voided]) is None


def first_news(host, secret):
    return ask(host, secret, holdings=(), outline="").news


def next_news(host, secret, news, **more):
    summed = total(parcel.id for parcel in news.parcels)
    return ask(host, secret, holdings=(), outline=news.outline, summed=summed, **more).news


def test_another_host_sends_only_what_changed():
    park = Park("Ed")
    secret, noor = park["Ed"].secret, park["Noor"]
    had = first_news(park.gm, secret)
    quiet = next_news(noor, secret, had)
    assert (quiet.view, quiet.patches, quiet.parcels, quiet.introduction) == (None, (), (), None)

    (edit,) = noor.play("edit_settings", changes={"stop_word": "Moth"})
    news = next_news(noor, secret, had)
    assert [parcel.id for parcel in news.parcels] == [edit.id]
    assert [patch.at for patch in news.patches] == [("play", "settings")]


def test_a_host_that_lacks_a_summed_parcel_gives_no_view():
    park = Park("Ed")
    park["Noor"].play("edit_settings", changes={"stop_word": "Moth"})
    news = next_news(park.gm, park["Ed"].secret, first_news(park["Noor"], park["Ed"].secret))
    assert (news.unsure, news.view, news.patches, news.parcels) == (True, None, None, ())


def test_an_outline_does_not_change_with_what_others_do():
    park = Park("Ed", "Danny")
    had = first_news(park.gm, park["Ed"].secret)
    park.gm.play("edit_character", character=park.ids["Danny"], sheet={"secrets": ["A twin"]})
    meet(park.gm, park["Noor"])
    assert first_news(park["Noor"], park["Ed"].secret).outline == had.outline


def test_an_offer_with_no_outline_gets_the_whole_view():
    park = Park("Ed")
    news = ask(park.gm, park["Ed"].secret, holdings=()).news
    assert (news.view.play, news.patches, news.outline) == (park["Ed"].view(), None, None)
