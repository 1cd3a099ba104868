"""Movement talents and modes."""

import pytest

from tests.engine.games.chase.track import BLINK, PLAIN, SURE, WINGS, Track, plan
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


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


def test_a16_against_a_mode_that_they_lack_a_hunter_with_their_own_rolls_against_7():
    track = Track(Wren={"talents": [BLINK]}, Ash={"talents": [WINGS]})
    track.run(9, mode="Teleport")
    assert track.ran("Ash")[1] == 7
    track.run(9, mode="Teleport", cancels=["Flight"])
    assert track.ran("Ash")[1] == 9 + 2
