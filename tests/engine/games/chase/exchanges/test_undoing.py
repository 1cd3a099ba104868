"""Exchanges that are taken back, or run twice."""

import pytest

from tests.engine.games.chase.track import RODS, Track
from tests.support.table import Table, every_view, from_scratch, meet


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
