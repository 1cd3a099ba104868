"""Dice that cannot be, exchanges taken back, and exchanges run in secret."""

import re

import pytest

from tests.engine.chase.track import RODS, Track
from tests.support.replies import outside
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


@pytest.mark.parametrize(("field", "label"), [("total", "run"), ("shot_total", "shot")])
@pytest.mark.parametrize("total", [-14, -5, 5])
def test_four_fate_dice_give_no_more_than_four_either_way(field, label, total):
    gm = Track(Ash={"ranged": RODS})
    gm.act("declare", "Wren", manoeuvre={"difficulty": 6})
    said, words = {"choice": {"shoots": True}, field: total}, f"Ash’s {label}: 4dF gives -4 to 4"
    with pytest.raises(Refusal, match=words) as refusal:
        gm.phone("Ash").do("answer", character=gm.ids["Ash"], **said)
    assert refusal.type is Refusal
    plans = [{"runner": gm.ids["Ash"], **said}]
    with pytest.raises(Objection, match=words):
        gm.do("run_exchange", plans=plans)
    gm.do("run_exchange", plans=plans, overrule=True)
    assert gm.board["done"] == 1


@pytest.mark.parametrize(
    ("settings", "fate"),
    [
        ({}, {"count": 4, "added": 0}),
        ({"dice": "3dF+1"}, {"count": 3, "added": 1}),
        ({"roller": "none"}, {"count": 4, "added": 0}),
        ({"dice": "2d6"}, None),
        ({"typed_with_pool": True}, None),
    ],
)
def test_the_view_says_when_fate_faces_may_be_typed(settings, fate):
    gm = Track()
    gm.set(**settings)
    assert gm.shown["fate"] == fate


def test_undoing_an_exchange_leaves_the_phones_dice_to_be_used_again():
    gm = Track(Ash={"ranged": RODS})
    gm.act("declare", "Wren", manoeuvre={"difficulty": 6})
    ash = gm.phone("Ash")
    ash.do("answer", character=gm.ids["Ash"], choice={"shoots": True}, total=-3, shot_total=4)
    ash.sync()
    for typed, left in ((-4, 4), (4, 10)):
        gm.do("run_exchange", plans=[{"runner": gm.ids["Wren"], "total": typed}])
        # Against 6, Wren adds 5 and is hit, and Ash has -3 + 5 - 1.
        assert gm.stress == {"Wren": left, "Ash": 5}
        gm.do("void", target=gm.board["latest"]["undo"])
        assert gm.stress == {"Wren": 10, "Ash": 10}


def test_a_secret_exchange_shows_the_stress_and_nothing_of_the_dice():
    def sent(**dice):
        gm = Track(Ash={"ranged": RODS}, Bram={})
        shot = {"choice": {"shoots": True}, "shot_total": dice.pop("shot"), "total": 4}
        gm.do("run_exchange", secret=True, **gm.terms(3, {"Ash": shot, **dice}))
        return re.sub(r"\b[0-9a-f]{16,32}\b", "an id", outside(gm, "Ash"))

    assert sent(shot=4, Wren=0, Bram=-4) == sent(shot=-4, Wren=3, Bram=-4)
    assert sent(shot=4, Wren=0, Bram=-4) != sent(shot=4, Wren=0, Bram=-3)


def test_body_put_right_in_mid_chase_brings_its_stress_and_an_undo_takes_it_back():
    gm = Track()
    gm.do("run_exchange", **gm.terms(8, {"Wren": 4, "Ash": 0}))
    gm.act("edit_runner", "Ash", changes={"body": 5})
    assert (gm.stress["Ash"], gm.lanes["Ash"]["full"]) == (14 - 3, 14)
    gm.undo()
    assert (gm.stress["Ash"], gm.lanes["Ash"]["full"]) == (10 - 3, 10)


def test_a_gm_is_shown_every_objection_that_one_tap_would_overrule():
    gm = Track()
    phone = gm.phone("Wren")
    phone.do("declare", character=gm.ids["Wren"], manoeuvre={"difficulty": 8})
    phone.sync()
    plans = [{"runner": gm.ids["Ash"], "total": 19}]
    with pytest.raises(Objection, match=r"Wren is waiting.*Ash’s run: 4dF gives -4 to 4"):
        gm.do("run_exchange", manoeuvre={"difficulty": 6}, plans=plans)
