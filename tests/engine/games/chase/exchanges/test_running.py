"""The manoeuvre, and everyone's roll for it."""

import re

import pytest

from tests.engine.games.chase.track import RODS, Track
from tests.support.replies import outside
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def test_rule_4_the_prey_describes_a_manoeuvre_and_names_its_difficulty():
    track = Track()
    with pytest.raises(Refusal, match="has not named a manoeuvre"):
        track.do("run_exchange")
    with pytest.raises(Refusal, match="Ash is not running as prey"):
        track.act("declare", "Ash", manoeuvre={"difficulty": 8})
    track.act("declare", "Wren", manoeuvre={"difficulty": 8, "description": "Over the canal"})
    assert track.board["announced"]["text"] == "Wren names difficulty 8. “Over the canal”"
    track.do("run_exchange")
    assert track.ran("Ash")[1] == 8


def test_rule_5_a7_everyone_attempts_it_at_that_difficulty_the_prey_too():
    track = Track(Bram={})
    track.run(9)
    assert [track.ran(name)[1] for name in ("Wren", "Ash", "Bram")] == [9, 9, 9]


def test_rule_7_the_roll_is_dex_and_athletics_unless_the_gm_says_otherwise():
    track = Track(Ash={"dex": 4, "athletics": 1, "body": 6})
    track.run()
    assert track.ran("Ash")[0] == {"Dex": 4, "Athletics": 1}
    track.run(attribute="body", Ash={"total": 0, "skill": 5, "modifier": -2})
    assert track.ran("Ash")[0] == {"Body": 6, "Another skill": 5, "GM’s modifier": -2}


def test_a8_the_difficulty_has_no_limit_until_a_cap_is_set():
    track = Track()
    track.run(900)
    track.set(cap=10)
    track.run(10)
    with pytest.raises(Objection, match="caps the difficulty at 10"):
        track.run(11)


def test_the_largest_chase_with_the_most_dice_fits_in_one_event():
    track = Track(prey=())
    track.set(dice="+".join(["25d100"] * 4))
    track.do("add_extras", sheet={"name": "G" * 80, "ranged": RODS}, count=39)
    guards = [one["id"] for one in track.shown["roster"] if one["sheet"]["ranged"]]
    track.do("start_chase", prey=[track.ids["Wren"]], hunters=guards)
    plans = [{"runner": guard, "choice": {"shoots": True}} for guard in guards]
    track.do("run_exchange", manoeuvre={"difficulty": 6}, plans=plans)
    assert track.ran("Wren")[0]["Hit 39 times"] == -39
    with pytest.raises(Refusal, match="at most 40 runners"):
        track.act("join", "Ash", side="hunter")


def test_a_secret_exchange_shows_the_stress_and_nothing_of_the_dice():
    def sent(**dice):
        gm = Track(Ash={"ranged": RODS}, Bram={})
        shot = {"choice": {"shoots": True}, "shot_total": dice.pop("shot"), "total": 4}
        gm.do("run_exchange", secret=True, **gm.terms(3, {"Ash": shot, **dice}))
        return re.sub(r"\b[0-9a-f]{16,32}\b", "an id", outside(gm, "Ash"))

    assert sent(shot=4, Wren=0, Bram=-4) == sent(shot=-4, Wren=3, Bram=-4)
    assert sent(shot=4, Wren=0, Bram=-4) != sent(shot=4, Wren=0, Bram=-3)


def test_a_gm_is_shown_every_objection_that_one_tap_would_overrule():
    gm = Track()
    phone = gm.phone("Wren")
    phone.do("declare", character=gm.ids["Wren"], manoeuvre={"difficulty": 8})
    phone.sync()
    plans = [{"runner": gm.ids["Ash"], "total": 19}]
    with pytest.raises(Objection, match=r"Wren is waiting.*Ash’s run: 4dF gives -4 to 4"):
        gm.do("run_exchange", manoeuvre={"difficulty": 6}, plans=plans)
