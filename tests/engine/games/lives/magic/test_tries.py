"""Tries at a spell are counted until a success or a served wait, whichever form the GM uses."""

import pytest

from tests.engine.games.lives.park import SPELL, Park
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.limits import LAST_TIME


@pytest.fixture
def park():
    return Park("Ed")


def again(park):
    return park.gm.preview("retry", character=park.ids["Ed"])


@pytest.mark.parametrize("minutes", [30, 0])
@pytest.mark.parametrize("backdated", [False, True])
def test_casting_again_at_once_is_tries_two_and_three_and_then_burnout(minutes, backdated):
    park = Park("Ed", magic_minutes=minutes)
    when = {"at": park.at(-10)} if backdated else {}
    draws = []
    for _ in range(3):
        draws.append(park.cast("Ed", "neutral", **when).fact)
        park.wait(0.5)
    assert [(one.attempt, one.despite) for one in draws] == [(1, ()), (2, ()), (3, ())]
    assert park.member("Ed").magic.burnt_out


def test_another_spell_within_the_wait_is_warned_of_and_still_counts(park):
    park.cast("Ed", "neutral")
    park.retry("Ed", "neutral")
    plan = park.plan("Ed", spell="Ka vision")
    assert (plan.attempt, plan.risks_burnout) == (3, True)
    assert plan.warnings == ("Ed has 30 min left to wait.",)


def test_a_success_ends_the_run(park):
    for stone in ("neutral", "neutral", "own"):
        park.cast("Ed", stone)
    assert park.plan("Ed").attempt == 1


def test_free_ka_vision_neither_joins_a_run_nor_ends_it():
    park = Park("Ed", ka_vision_is_free=True)
    park.cast("Ed", "neutral")
    assert park.cast("Ed", "neutral", spell="Ka vision").fact.attempt == 1
    park.cast("Ed", "own", spell="Ka vision")
    assert park.plan("Ed").attempt == 2


def test_voiding_a_failure_lifts_the_burnout_that_it_led_to(park):
    first = park.cast("Ed", "neutral")
    park.cast("Ed", "neutral", spell="Ka vision")
    park.cast("Ed", "neutral", spell="Ka vision")
    park.gm.play("void", target=first.id)
    assert (park.member("Ed").magic.burnt_out, park.plan("Ed").attempt) == (False, 2)


def test_a_backdated_failure_is_cleared_when_its_half_hour_has_passed(park):
    park.cast("Ed", "neutral", at=park.at(-28))
    park.retry("Ed", "neutral")
    assert (again(park).attempt, park.member("Ed").magic.retry_until) == (3, park.at(2))
    park.wait(2)
    assert (again(park).attempt, again(park).at_once, park.plan("Ed").attempt) == (1, False, 1)
    drawn = park.retry("Ed", "neutral")
    assert (drawn.time, drawn.fact.wait_until) == (park.at(2), park.at(32))
    assert not park.member("Ed").magic.burnt_out


@pytest.mark.parametrize("backdated", [0, 3])
def test_trying_again_at_once_is_on_offer_for_five_minutes(park, backdated):
    park.cast("Ed", "neutral", at=park.at(-backdated) if backdated else None)
    assert (again(park).at_once, park.member("Ed").magic.retry_until) == (True, park.at(5))
    park.wait(25)
    left = f"Ed has {5 - backdated} min left to wait."
    assert (again(park).at_once, again(park).warnings) == (False, (left,))
    assert park.plan("Ed").warnings == (left,)
    with pytest.raises(Objection, match="too late to try again at once"):
        park.retry("Ed", "own")
    drawn, _ = park.gm.play("retry", character=park.ids["Ed"], entered="own", overrule=True)
    assert (drawn.fact.attempt, drawn.time) == (2, park.now)


def test_the_desk_is_told_what_may_be_cast_and_until_when_nothing_may(park):
    magic = park.member("Ed").magic
    assert [(one.spell, one.stones) for one in magic.spells] == [(SPELL, None), ("Ka vision", 3)]
    assert magic.barred is None
    park.cast("Ed", "own")
    assert park.member("Ed").magic.barred.end == park.at(30)
    park.gm.play("set_magic", character=park.ids["Ed"], burnt_out=True)
    assert park.member("Ed").magic.barred.end == LAST_TIME
