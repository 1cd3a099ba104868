"""Shooting and hampering."""

import pytest

from tests.engine.games.chase.track import BLINK, PLAIN, RODS, SURE, WINGS, Track, plan
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def test_rule_16_a19_a_hunter_with_a_ranged_attack_may_shoot_and_nobody_else():
    track = Track(Wren={"ranged": RODS}, Bram={"ranged": RODS})
    assert [name for name, one in track.foresee().items() if one["can_shoot"]] == ["Bram"]
    with pytest.raises(Objection, match="Ash has no ranged attack"):
        track.run(Ash=plan(shot=0))
    with pytest.raises(Refusal, match="can hamper but not shoot"):
        track.run(Wren=plan(shot=0))
    track.run(Bram=plan(shot=4))
    assert "Bram hits Wren." in track.said[0]


def test_rule_17_the_shooter_runs_at_minus_one_hit_or_miss():
    track = Track(Ash={"ranged": RODS})
    for shot in (-4, 4):
        track.run(Ash=plan(shot=shot))
        assert track.ran("Ash")[0] == PLAIN | {"Shooting": -1}


@pytest.mark.parametrize(
    ("level", "skill"),
    [(4, {"Rods 4, capped at Athletics": 2}), (2, {"Rods": 2}), (1, {"Rods": 1})],
)
def test_rule_18_the_attack_skill_is_capped_at_athletics(level, skill):
    track = Track(Ash={"ranged": RODS | {"level": level}})
    track.run(Ash=plan(shot=0))
    assert track.shot("Ash")[0] == {"Dex": 3, **skill, "On the run": -1}


def test_rule_19_a17_the_attack_is_at_minus_one_with_its_own_attribute_and_no_talent():
    ranged = {"name": "Invoke familiar", "level": 1, "attribute": "soul"}
    track = Track(Ash={"ranged": ranged, "talents": [{"name": "Leaper", "level": 2}]})
    track.run(Ash=plan(shot=0, talents=["Leaper"]))
    assert track.shot("Ash")[0] == {"Soul": 2, "Invoke familiar": 1, "On the run": -1}


@pytest.mark.parametrize("way", ["own_mode", "improvise"])
@pytest.mark.parametrize(("dice", "result"), [(5, "hits"), (4, "misses")])
def test_rule_20_a18_a_shot_must_reach_the_preys_number_from_any_route(way, dice, result):
    track = Track(Wren={"talents": [BLINK]}, Ash={"ranged": RODS, "talents": [WINGS]})
    track.run(9, mode="Teleport", Ash=plan(shot=dice, way=way))  # The shot adds 3 + 2 - 1.
    assert track.shot("Ash")[1] == 9
    assert f"Ash {result} Wren." in track.said[0]


def test_rule_21_a_hit_does_no_damage():
    track = Track(Ash={"ranged": RODS})
    track.run(Ash=plan(shot=SURE))
    assert "Ash hits Wren." in track.said[0]
    assert track.stress["Wren"] == 10


def test_rule_22_a20_each_hit_is_minus_one_on_this_manoeuvre_only():
    track = Track(**{name: {"ranged": RODS} for name in ("Ash", "Bram", "Cleo")})
    track.run(5, Wren=0, Ash=plan(shot=4), Bram=plan(shot=-4), Cleo=plan(shot=4))
    assert (track.ran("Wren")[0], track.stress["Wren"]) == (PLAIN | {"Hit 2 times": -2}, 8)
    track.run(5, Wren=0)
    assert (track.ran("Wren")[0], track.stress["Wren"]) == (PLAIN, 8)


def test_rule_23_a10_a_prey_who_hampers_is_at_minus_one_and_at_minus_three_if_hit_twice():
    track = Track(Ash={"ranged": RODS}, Bram={"ranged": RODS})
    track.run(hampers=True)
    assert track.ran("Wren")[0] == PLAIN | {"Hampering": -1}
    track.run(5, hampers=True, Wren=0, Ash=plan(shot=4), Bram=plan(shot=4))
    assert track.stress["Wren"] == 10 - 3
    track.set(hamper_twice=True)
    track.run(hampers=True)
    assert track.ran("Wren")[0] == PLAIN | {"Hampering": -1, "Obstructed route": -1}


def test_rule_24_a11_all_who_take_the_route_are_at_minus_one_but_not_flyers_or_shots():
    track = Track(
        Wren={"talents": [BLINK]},
        Bram={"ranged": RODS},
        Cleo={"talents": [WINGS]},
        Dov={"talents": [BLINK]},
    )
    track.run(mode="Teleport", hampers=True, Bram=plan(shot=0))
    hampered = {name for name in track.ids if track.ran(name)[0].get("Obstructed route") == -1}
    assert hampered == {"Ash", "Bram", "Dov"}
    assert "Obstructed route" not in track.shot("Bram")[0]


def test_a12_every_shot_is_rolled_before_any_run():
    track = Track(Ash={"ranged": RODS})
    track.set(dice="d6")
    shoots = {"Ash": {"choice": {"shoots": True}}}
    track.do("run_exchange", faces=[6, 1, 3], **track.terms(8, shoots))
    assert track.said[1:4] == [
        "Ash’s shot: 10 against 8.",
        "Wren’s run: 5 against 8.",
        "Ash’s run: 7 against 8.",
    ]
