from itertools import product

import pytest

from tests.engine.games.pool.oracle import icepool_odds
from webapp.engine.games.pool.dice_pools.odds import odds_of
from webapp.engine.games.pool.settings import Settings


@pytest.mark.parametrize(("chain", "cancel"), list(product((True, False), repeat=2)))
@pytest.mark.parametrize("dice", [0, 1, 2, 7, 18])
def test_the_odds_agree_with_icepool(dice, chain, cancel):
    for difficulty in range(2, 7):
        odds = odds_of(dice, difficulty, Settings(sixes_chain=chain, bonus_ones_cancel=cancel))
        theirs = icepool_odds(dice, difficulty, chain=chain, cancel=cancel)
        ours = dict(enumerate(odds.distribution))
        assert all(abs(ours.get(n, 0) - theirs.get(n, 0)) < 1e-9 for n in {*ours, *theirs})
        assert odds.chance == pytest.approx(1 - theirs.get(0, 0), abs=1e-9)


def test_the_largest_pool_adds_up_and_has_the_right_mean():
    # At difficulty 4, a die is worth m = (3 - 1 + m) / 6, so 0.4.
    distribution = odds_of(1_000, 4, Settings()).distribution
    assert sum(distribution) == pytest.approx(1)
    assert sum(n * chance for n, chance in enumerate(distribution)) == pytest.approx(400)
