"""The numbered rules of `docs/chase.md`, one by one."""

import pytest

from tests.engine.chase.track import BLINK, RODS, SURE, WINGS, Track, plan
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal

PLAIN = {"Dex": 3, "Athletics": 2}


def test_rule_1_a_chase_is_declared_and_then_runs_in_exchanges():
    track = Track(prey=())
    with pytest.raises(Refusal, match="Start a chase first"):
        track.do("run_exchange", manoeuvre={"difficulty": 6})
    track.start(["Wren"], ["Ash"])
    for done in (1, 2, 3):
        track.run()
        assert (track.board["done"], track.finish) == (done, None)


def test_rule_2_a5_it_ends_when_the_prey_or_all_the_hunters_cannot_go_on():
    track = Track(Bram={})
    track.run(15, Ash=0)
    assert track.finish is None
    track.run(15, Bram=0)
    assert (track.finish, track.standings["Wren"]) == ("Wren escapes", "escaped")
    with pytest.raises(Refusal, match="That chase is over"):
        track.run()
    track.undo()
    track.run(15, Wren=0)
    assert (track.finish, track.standings["Wren"]) == ("The prey is caught", "caught")


def test_rule_3_everyone_starts_with_twice_body_plus_soul():
    assert Track(Ash={"body": 7, "soul": 4}).stress == {"Wren": 10, "Ash": 22}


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


@pytest.mark.parametrize(("dice", "left"), [(0, 7), (2, 9), (3, 10), (4, 10), (-4, 3)])
def test_rule_6_a9_failure_costs_the_shortfall_and_success_gains_nothing(dice, left):
    track = Track()
    track.run(8, Ash=dice)
    assert track.stress["Ash"] == left


def test_rule_7_the_roll_is_dex_and_athletics_unless_the_gm_says_otherwise():
    track = Track(Ash={"dex": 4, "athletics": 1, "body": 6})
    track.run()
    assert track.ran("Ash")[0] == {"Dex": 4, "Athletics": 1}
    track.run(attribute="body", Ash={"total": 0, "skill": 5, "modifier": -2})
    assert track.ran("Ash")[0] == {"Body": 6, "Another skill": 5, "GM’s modifier": -2}


def test_rule_8_everyone_loses_one_at_the_end_of_each_sequence():
    track = Track()
    track.run(8, Ash=0)  # A 5 against 8.
    for _ in range(7):
        track.run()
    trails = {name: [at["stress"] for at in lane["trail"]] for name, lane in track.lanes.items()}
    assert trails == {"Wren": [10, 10, 10, 10, 9, 9, 9, 9, 8], "Ash": [10, 7, 7, 7, 6, 6, 6, 6, 5]}


def test_rule_9_a3_with_no_stress_left_a_runner_is_out_and_rolls_no_more():
    track = Track(Bram={})
    track.run(15, Ash=0, Bram=1)
    assert track.standings == {"Wren": "running", "Ash": "spent", "Bram": "running"}
    assert list(track.foresee()) == ["Wren", "Bram"]
    with pytest.raises(Refusal, match="Ash is not running"):
        track.run(Ash=0)


def test_rule_10_a2_four_exchanges_are_a_sequence_with_a_reminder_of_talents_and_quanta():
    track, places, reminded = Track(), [], []
    for _ in range(5):
        places.append((track.board["sequence"], track.board["step"]))
        track.run()
        reminded.append("quanta recover" in track.said[0])
    assert places == [(1, 1), (1, 2), (1, 3), (1, 4), (2, 1)]
    assert reminded == [False, False, False, True, False]


def test_rule_11_a14_the_best_fitting_talent_adds_its_level():
    talents = [{"name": "Leaper", "level": 1}, {"name": "Climber", "level": 3}, WINGS]
    track = Track(Ash={"talents": talents})
    for fitting, added in [([], {}), (["Leaper"], {"Leaper": 1})]:
        track.run(Ash=plan(talents=fitting))
        assert track.ran("Ash")[0] == PLAIN | added
    track.run(Ash=plan(talents=["Leaper", "Climber"]))
    assert track.ran("Ash")[0] == PLAIN | {"Climber": 3}
    with pytest.raises(Objection, match="no talent called “Swimmer”"):
        track.run(Ash=plan(talents=["Swimmer"]))


@pytest.mark.parametrize("difficulty", [2, 12])
def test_rule_12_a13_a_mode_that_the_prey_lacks_may_be_rolled_against_7(difficulty):
    track = Track(Ash={"talents": [WINGS, {"name": "Leaper", "level": 5}]})
    track.run(difficulty, attribute="body", Ash=plan(way="own_mode", talents=["Leaper"]))
    assert track.ran("Ash") == (PLAIN | {"Wings": 2}, 7)
    track.run(difficulty)
    assert track.ran("Ash") == (PLAIN, difficulty)


def test_rule_12_a_mode_that_the_prey_has_too_earns_nothing_however_it_is_spelt():
    track = Track(Wren={"talents": [WINGS | {"mode": " flying "}]}, Ash={"talents": [WINGS]})
    assert [one["way"] for one in track.foresee()["Ash"]["options"]] == ["follow"]
    with pytest.raises(Objection, match="that Wren lacks"):
        track.run(Ash=plan(way="own_mode"))
    track.run(10, overrule=True, Ash=plan(way="own_mode"))
    assert track.ran("Ash")[1] == 7


@pytest.mark.parametrize(
    ("talent", "route"), [(WINGS, "Indoors: no Flight"), (BLINK, "Broken sight lines: no Teleport")]
)
def test_rule_13_a_route_cancels_a_mode_for_one_exchange(talent, route):
    track = Track(Ash={"talents": [talent]})
    assert track.board["routes"] == [{"cancels": talent["mode"], "label": route}]
    track.run(9, cancels=[talent["mode"]], Ash=plan(way="own_mode"))
    assert track.ran("Ash") == (PLAIN, 9)
    track.run(9, Ash=plan(way="own_mode"))
    assert track.ran("Ash")[1] == 7


def test_rule_14_the_prey_may_use_a_mode_and_a_hunter_who_has_it_follows():
    track = Track(Wren={"talents": [BLINK]}, Ash={"talents": [BLINK | {"level": 1}]})
    track.run(8, mode="Teleport")
    assert track.ran("Wren") == (PLAIN | {"Blink": 3}, 8)
    assert track.ran("Ash") == (PLAIN | {"Blink": 1}, 8)
    with pytest.raises(Objection, match="Wren has no movement mode called “Flight”"):
        track.run(mode="Flight")
    with pytest.raises(Objection, match="on a route that cancels it"):
        track.run(mode="Teleport", cancels=["teleporting"])


def test_rule_15_a15_a_hunter_who_lacks_it_improvises_at_one_or_more():
    track = Track(Wren={"talents": [BLINK]}, Bram={}, Cleo={})
    track.run(6, mode="Teleport", Bram=plan(SURE, surcharge=1), Cleo=plan(SURE, surcharge=5))
    assert [track.ran(name)[1] for name in ("Ash", "Bram", "Cleo")] == [8, 7, 11]
    with pytest.raises(Objection, match="Ash lacks Teleport"):
        track.run(mode="Teleport", Ash=plan(way="follow"))
    with pytest.raises(Refusal, match="surcharge for improvising must be a whole number from 1"):
        track.run(mode="Teleport", Ash=plan(surcharge=0))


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
