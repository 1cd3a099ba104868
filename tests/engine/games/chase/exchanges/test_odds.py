"""The odds shown before an exchange, against icepool."""

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from tests.engine.games.chase.track import RODS, WINGS, Track, plan
from webapp.engine.games.chase import roller
from webapp.engine.games.chase.exchanges import odds

FATE = icepool.Die([-1, 0, 1])
SHOOTS = {"choice": {"shoots": True}}


def figures(forecast):
    return forecast["run"]["chance"], forecast["stress"], forecast["out"]


def expected(total, difficulty, stress=10, tiring=0):
    short = (difficulty - total).map(lambda by: max(0, by))
    lost = short + tiring
    exact = short.probability(0), lost.mean(), lost.probability(">=", stress)
    return pytest.approx(tuple(map(float, exact)), abs=1e-11)


handfuls = st.tuples(st.sampled_from("+-"), st.integers(1, 5), st.sampled_from(["F", 2, 6, 20]))


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(handfuls, min_size=1, max_size=3), st.integers(-9, 9), st.integers(-40, 40))
def test_any_expression_has_icepools_chance_and_shortfall(terms, added, needed):
    dice = icepool.Die([added])
    for sign, count, sides in terms:
        handful = count @ (FATE if sides == "F" else d(sides))
        dice = dice + handful if sign == "+" else dice - handful
    spread = roller.spread("".join(f"{s}{n}d{sides}" for s, n, sides in terms) + f"{added:+}")
    assert (spread.lowest, spread.highest) == (dice.min_outcome(), dice.max_outcome())
    assert odds.chance(spread, needed) == pytest.approx(float(dice.probability(">=", needed)))
    short = (needed - dice).map(lambda by: max(0, by))
    assert odds.shortfall(spread, needed) == pytest.approx(float(short.mean()))


@pytest.mark.parametrize(("text", "dice"), [("4dF", 4 @ FATE), ("d6-d6", d(6) - d(6))])
def test_each_runners_odds_count_every_modifier_and_the_hits_to_come(text, dice):
    track = Track(Ash={"talents": [WINGS]}, Bram={"ranged": RODS}, Cleo={"ranged": RODS, "dex": 5})
    track.set(dice=text)
    flies = {"choice": {"way": "own_mode"}}
    for difficulty in range(22):
        seen = track.foresee(difficulty, hampers=True, Ash=flies, Bram=SHOOTS, Cleo=SHOOTS)
        bram, cleo = ((dice + adds >= difficulty).if_else(1, 0) for adds in (4, 6))
        assert seen["Bram"]["shot"]["chance"] == pytest.approx(float(bram.mean()))
        assert figures(seen["Wren"]) == expected(dice + 5 - 1 - bram - cleo, difficulty)
        assert figures(seen["Ash"]) == expected(dice + 5 + 2, 7)
        assert figures(seen["Bram"]) == expected(dice + 5 - 1 - 1, difficulty)


def test_the_odds_count_the_end_of_a_sequence():
    track = Track()
    for _ in range(3):
        track.run(8, Ash=0)
    seen = track.foresee(13)
    assert figures(seen["Wren"]) == expected(4 @ FATE + 5, 13, tiring=1)
    assert figures(track.foresee(0)["Ash"]) == expected(4 @ FATE + 5, 0, stress=1, tiring=1)


def test_a_typed_shot_is_settled_before_the_prey_rolls():
    track = Track(Ash={"ranged": RODS})
    track.set(roller="none")
    assert track.foresee(6, Wren=0, Ash=SHOOTS)["Wren"]["run"]["value"] is None
    seen = track.foresee(6, Wren=0, Ash=plan(shot=2))
    assert (seen["Ash"]["shot"]["value"], seen["Ash"]["shot"]["chance"]) == (6, 1)
    assert seen["Wren"]["run"]["adds"]["parts"][-1]["label"] == "Hit"
    assert (seen["Wren"]["run"]["value"], seen["Wren"]["stress"]) == (4, 2)
