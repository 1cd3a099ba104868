"""However an afternoon is recorded, the game comes to what happened, after a few questions."""

from collections import Counter

import pytest

from tests.muddle.judge import judge
from webapp.engine.games.lives import names
from webapp.engine.games.lives.reports import placeholders, scenes

AFTERNOONS = range(40)


def test_the_game_equals_the_truth_once_a_few_questions_are_answered():
    tally = sum(map(judge, AFTERNOONS), Counter())
    assert 0 < tally["questions"] <= 5 * len(AFTERNOONS)
    assert tally["answered by the first button"] >= 0.8 * tally["questions"]


@pytest.mark.parametrize(
    ("owner", "name", "careless"),
    [
        (scenes.Scenes, "_losses", lambda _scenes: iter(())),
        (scenes.Scenes, "echoes", lambda _scenes, _harms: iter(())),
        (names.Names, "like", lambda _names, _typed: []),
        (placeholders, "sure_pairs", lambda pairs, _alike: pairs),
    ],
)
def test_it_notices_a_careless_engine(monkeypatch, owner, name, careless):
    monkeypatch.setattr(owner, name, careless)
    with pytest.raises(AssertionError):
        list(map(judge, AFTERNOONS))
