"""The house rulings on the course of a chase, undoing, and bad input."""

import pytest

from tests.engine.chase.track import BLINK, RODS, WINGS, Track, plan
from tests.support.table import Table, every_view, from_scratch, meet
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def test_a1_the_default_dice_are_a_guess_until_the_gm_says():
    track = Track()
    assert (track.shown["dice"], track.shown["settings"]["roller"]) == ("4dF", "guess")
    track.set(dice="2d6 - d4 + 1")
    assert track.shown["settings"]["roller"] == "own"
    track.do("run_exchange", manoeuvre={"difficulty": 12}, faces=[6, 5, 1, 1, 2, 4])
    assert track.stress == {"Wren": 10, "Ash": 10 - (12 - (1 + 2 - 4 + 1 + 5))}


def test_a1_a_table_with_no_roller_types_every_total():
    track = Track()
    track.set(roller="none")
    assert track.foresee()["Ash"]["run"]["chance"] is None
    with pytest.raises(Refusal, match="Ash’s run needs a total"):
        track.run(Ash={})


def test_a1_a_typed_total_may_hold_the_pool_and_then_only_penalties_are_added():
    track = Track()
    track.set(typed_with_pool=True)
    track.run(8, Ash=5)
    assert track.stress["Ash"] == 7
    track.run(8, hampers=True, Ash=8)
    assert track.stress["Ash"] == 6


def test_a_total_that_the_tables_dice_cannot_give_is_questioned():
    track = Track()
    track.set(dice="2d6")
    with pytest.raises(Objection, match="Ash’s run: 2d6 gives 2 to 12, not 13"):
        track.do("run_exchange", **track.terms(6, {"Wren": 2, "Ash": 13}))
    track.do("run_exchange", **track.terms(6, {"Wren": 2, "Ash": 12}))
    assert track.board["done"] == 1


def test_a4_a_setting_makes_everyone_tire_in_every_exchange():
    track = Track()
    track.set(tire_every_exchange=True)
    for left in (9, 8, 7, 6):
        track.run()
        assert track.stress == {"Wren": left, "Ash": left}


@pytest.mark.parametrize(
    ("prey", "finish"), [(1, "Wren escapes"), (0, "Wren escapes"), (-1, "The prey is caught")]
)
def test_a6_spent_together_the_less_overdrawn_wins_and_the_prey_wins_a_tie(prey, finish):
    track = Track(Bram={})
    track.run(17, Wren=prey, Ash=0, Bram=-3)
    assert track.finish == finish
    assert "Both sides were spent together" in track.board["finish"]["reason"]
    assert (track.stress["Ash"], track.lanes["Ash"]["overdrawn"]) == (0, 2)


def test_a6_the_sequences_loss_lands_with_the_rest():
    track = Track()
    for _ in range(3):
        track.run()
    track.run(14, Wren=0, Ash=0)  # 9 short, and 1 more.
    assert (track.stress, track.finish) == ({"Wren": 0, "Ash": 0}, "Wren escapes")


def test_the_gm_can_rule_another_ending_or_call_a_chase_off():
    track = Track()
    track.do("end_chase", outcome="called_off")
    assert track.finish == "The chase is called off"
    track.undo()
    track.run(20, Wren=0, Ash=1)
    track.do("end_chase", outcome="escaped")
    assert (track.finish, track.board["finish"]["reason"]) == ("Wren escapes", "The GM ruled it.")


def test_a8_the_difficulty_has_no_limit_until_a_cap_is_set():
    track = Track()
    track.run(900)
    track.set(cap=10)
    track.run(10)
    with pytest.raises(Objection, match="caps the difficulty at 10"):
        track.run(11)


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


def test_a16_against_a_mode_that_they_lack_a_hunter_with_their_own_rolls_against_7():
    track = Track(Wren={"talents": [BLINK]}, Ash={"talents": [WINGS]})
    track.run(9, mode="Teleport")
    assert track.ran("Ash")[1] == 7
    track.run(9, mode="Teleport", cancels=["Flight"])
    assert track.ran("Ash")[1] == 9 + 2


def test_a20_the_gm_can_adjust_stress_which_may_end_the_chase_or_revive_a_runner():
    track = Track(Bram={})
    track.run(16, Ash=0)
    track.act("adjust_stress", "Ash", by=3)
    assert (track.stress["Ash"], track.standings["Ash"]) == (2, "running")
    track.act("adjust_stress", "Wren", by=-10, reason="No forcefield")
    assert track.finish == "The prey is caught"


def test_a21_one_prey_leads_and_each_is_shot_at_and_caught_separately():
    track = Track(prey=("Wren", "Finch"), Finch={"talents": [BLINK]}, Ash={"ranged": RODS})
    aimed = plan(9, shot=9, target=track.ids["Wren"])
    track.run(11, leader=track.ids["Finch"], mode="Teleport", hampers=True, Wren=0, Ash=aimed)
    assert track.ran("Wren") == ({"Dex": 3, "Athletics": 2, "Obstructed route": -1, "Hit": -1}, 13)
    assert track.ran("Finch") == ({"Dex": 3, "Athletics": 2, "Blink": 3, "Hampering": -1}, 11)
    assert (track.standings["Wren"], track.finish) == ("caught", None)
    track.run(20, Ash=0)
    assert (track.finish, track.standings["Wren"]) == ("Finch escapes", "caught")


def test_a21_a_late_joiner_starts_full_and_anyone_may_drop_out():
    track = Track()
    track.run(8, Ash=0)
    track.save("Bram", body=5)
    track.act("join", "Bram", side="hunter")
    assert track.lanes["Bram"]["trail"] == [{"exchange": 1, "stress": 14}]
    track.act("drop_out", "Ash")
    assert (track.standings["Ash"], track.finish) == ("dropped_out", None)
    track.act("drop_out", "Bram")
    assert track.finish == "Wren escapes"
    track.undo()
    track.act("drop_out", "Wren")
    assert track.finish == "The prey is caught"


def test_a21_a_split_is_a_new_chase_and_the_old_one_goes_on():
    track = Track(prey=("Wren", "Finch"), Finch={}, Bram={})
    track.run(8, Wren=0, Finch=0)
    first = track.board["id"]
    track.start(["Finch"], ["Bram"])
    assert track.stress == {"Finch": 10, "Bram": 10}
    track.do("run_exchange", chase=first, **track.terms(6, {"Wren": 0, "Ash": 1}))
    lanes = {lane["name"]: lane for lane in track.shown["boards"][0]["lanes"]}
    assert (lanes["Wren"]["stress"], lanes["Finch"]["standing"]) == (6, "split_off")
    track.act("join", "Ash", side="hunter")
    assert track.shown["boards"][0]["finish"]["title"] == "Wren escapes"


def test_a22_runners_are_kept_between_chases_and_their_stress_is_not():
    track = Track()
    track.run(20, Wren=0)
    track.act("edit_runner", "Ash", changes={"body": 4})
    track.start(["Ash"], ["Wren"])
    assert (track.stress, len(track.shown["boards"])) == ({"Ash": 12, "Wren": 10}, 1)


def test_extras_are_numbered_past_those_saved_and_a_runner_retires_only_when_not_running():
    track = Track()
    for _ in range(2):
        track.do("add_extras", sheet={"name": "Guard"}, count=6)
    names = [one["sheet"]["name"] for one in track.shown["roster"]]
    assert names == ["Ash", *(f"Guard {number}" for number in range(1, 13)), "Wren"]
    with pytest.raises(Refusal, match="Ash is still running"):
        track.act("retire_runner", "Ash")
    track.act("drop_out", "Ash")
    track.act("retire_runner", "Ash")
    assert (len(track.shown["roster"]), list(track.lanes)) == (13, ["Wren", "Ash"])


@pytest.mark.parametrize("announced", [False, True])
def test_a_whole_exchange_is_undone_at_once_with_its_tiring_and_its_ending(announced):
    track = Track()
    for _ in range(3):
        track.run(7, Ash=0)
    if announced:
        track.act("declare", "Wren", manoeuvre={"difficulty": 30})
        track.act("answer", "Ash")
    before = track.board
    track.do("run_exchange", manoeuvre=None if announced else {"difficulty": 30})
    assert track.finish
    track.do("void", target=track.board["latest"]["undo"])
    assert track.board == before


def test_undoing_an_early_exchange_takes_the_later_ones_with_it():
    track = Track()
    _, second, _ = (track.run(6, Ash=0) for _ in range(3))
    track.do("void", target=second)
    assert (track.board["done"], track.stress["Ash"]) == (1, 9)


def test_undoing_an_edit_that_a_later_one_replaced_is_no_clash():
    track = Track()
    bodies = [track.act("edit_runner", "Ash", changes={"body": body}) for body in (4, 5, 6)]
    caps = [track.do("edit_settings", changes={"cap": cap}) for cap in (4, 5, 6)]
    for edits in (bodies, caps):
        track.do("void", target=edits[1])
    assert (track.shown["roster"][0]["sheet"]["body"], track.shown["settings"]["cap"]) == (6, 6)
    assert track.view["desk"]["clashes"] == []


def test_two_gms_who_run_one_exchange_subtract_it_once_and_see_a_clash():
    table = Table("chase")
    prey, hunter = (table.gm.play("create_runner", sheet={"name": name})[0].id for name in "AB")
    table.gm.play("start_chase", prey=[prey], hunters=[hunter])
    noor = table.invite("Noor", "gm")
    for gm in (table.gm, noor):
        plans = [{"runner": one, "total": 0} for one in (prey, hunter)]
        gm.play("run_exchange", manoeuvre={"difficulty": 8}, plans=plans)
    meet(table.gm, noor)
    assert [lane.stress for lane in noor.view().shown.boards[0].lanes] == [7, 7]
    assert noor.clashes() == ["Exchange 1 was run twice. The first result stands."]
    assert every_view(table.gm.game) == every_view(from_scratch(noor.lines[::-1]))


@pytest.mark.parametrize(
    ("dice", "message"),
    [
        ("two dice", "“two dice” is not a dice expression"),
        ("2d", "is not a dice expression"),
        ("", "is not a dice expression"),
        ("7", "has no dice in it"),
        ("d1", "from 2 to 1,000 sides"),
        ("101d6", "at most 100 dice at once"),
        ("99999999999999999999d6", "at most 1,000 dice"),
        ("d4+d6+d8+d10+d12", "at most 4 sets of dice"),
        ("11d1000", "at most 10,000 apart"),
        ("d6+" * 40 + "1", "at most 80 characters"),
    ],
)
def test_a_malformed_or_enormous_dice_expression_is_named_and_changes_nothing(dice, message):
    track = Track(prey=())
    with pytest.raises(Refusal, match=message):
        track.set(dice=dice)
    assert track.shown["dice"] == "4dF"


@pytest.mark.parametrize(
    ("prey", "hunters", "message"),
    [
        ([], ["Ash"], "A chase needs a prey"),
        (["Wren"], [], "A chase needs a hunter"),
        (["Wren"], ["Ash", "Wren"], "Wren can be in a chase only once"),
        (["Wren"], ["Husk"], "Husk has no Body or Soul"),
    ],
)
def test_a_chase_that_cannot_start_says_why(prey, hunters, message):
    with pytest.raises(Refusal, match=message):
        Track(prey=(), Husk={"body": 0, "soul": 0}).start(prey, hunters)


@pytest.mark.parametrize("total", ["seven", "7", 0.5, True, [7], 10**9])
def test_a_total_that_is_not_a_whole_number_is_named_and_nobody_loses_stress(total):
    track = Track()
    with pytest.raises(Refusal, match="A total must be a whole number"):
        track.run(9, Wren=0, Ash=total)
    assert track.stress == {"Wren": 10, "Ash": 10}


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
