"""The evening's questions."""

import pytest

from tests.engine.games.pool.party import Party
from webapp.engine.records.errors import Refusal


@pytest.mark.parametrize(
    ("question", "times", "award"),
    [
        pytest.param("took_part", 1, 1, id="rule_54"),
        pytest.param("concept", 3, 3, id="rule_55"),
        pytest.param("goal", 2, 4, id="rule_56"),
        pytest.param("setback", 2, 2, id="rule_57"),
        pytest.param("learned", 2, 2, id="rule_58"),
        pytest.param("contact", 2, 2, id="rule_59"),
        pytest.param("place", 2, 2, id="rule_60"),
        pytest.param("deed", 2, 4, id="rule_61"),
        pytest.param("punctual", 1, 1, id="rule_63"),
        pytest.param("travelled", 1, 1, id="rule_64"),
        pytest.param("food", 1, 1, id="rule_65"),
    ],
)
def test_rule_53_answers_pay_once_the_gm_approves(gm, question, times, award):
    kit = gm.add()
    gm.do("answer", character=kit, question=question, times=times, example="At the bridge")
    assert gm.one(kit)["experience"] == 0
    gm.do("approve", character=kit)
    assert (gm.one(kit)["experience"], gm.one(kit)["claim"]["answers"]) == (award, {})


def test_rule_62_nominations_pay_two_others(gm):
    kit, bo, cy, di = map(gm.add, ("Kit", "Bo", "Cy", "Di"))
    for nominees in ([kit], [bo, bo], [bo, cy, di]):
        with pytest.raises(Refusal):
            gm.do("nominate", character=kit, nominees=nominees)
    gm.do("nominate", character=kit, nominees=[bo, cy])
    gm.do("approve", character=kit)
    assert [one["experience"] for one in gm.shown["characters"]] == [0, 1, 1, 0]


def test_a34_the_real_life_awards_can_be_switched_off(gm):
    assert len(gm.shown["questions"]) == 12
    assert len(Party(real_life_awards=False).shown["questions"]) == 9
