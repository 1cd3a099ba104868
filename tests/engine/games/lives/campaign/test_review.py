"""The review that starts the next game, and news that comes after it."""

import pytest

from tests.engine.games.lives.hunting import Hunt
from tests.engine.games.lives.park import side
from tests.support.table import MINUTE, meet
from webapp.engine.records.errors import Refusal

WEEK = 7 * 24 * 60


def test_the_review_resets_timers_and_burnout_and_keeps_items_and_secrets(played):
    gm, ids = played.gm, played.ids
    gm.play("start_hunt")
    gm.play("set_magic", character=ids["Ed"], burnt_out=True)
    gm.play("mark_presence", character=ids["Ed"], presence="left")
    for name in ("Una", "Phil"):
        gm.play("inflict_harm", character=ids[name], kind="destroyed")
    for command in ("need_gm", "pause"):
        played["Ed"].play(command)
    played["Ed"].play("note_loss", fates=["bound"])
    played.sync()
    played.wait(1)
    review, *_ = gm.play(
        "begin_next_game",
        name="Two",
        salvaged=[ids["Una"]],
        ka=[{"character": ids["Ed"], "ka": 13}],
    )
    played.sync()

    ed, times = played.member("Ed"), played.times("Ed")
    assert (times.running, times.pause, times.next_magic) == ((), None, None)
    assert (ed.magic.burnt_out, ed.calls, ed.attendance.presence) == (False, (), "expected")
    assert (ed.sheet.ka, played.pockets("Ed")) == (13, [("Coin", "")])
    assert (played.held_until("Una"), played.held_until("Phil")) == ({}, {"destroyed": None})
    assert played.persona("Una").sheet.secrets == ("A traitor",)
    assert (played.mystery().clues, played.persona("Ed").clues, gm.clashes()) == ((), (), [])
    assert (gm.view().games, gm.view().settings.starts_at) == (("", "Two"), None)
    missed = played.debrief("missed", game=1, shown=False)
    assert (played.debrief("story"), len(missed)) == ([], 2)
    with pytest.raises(Refusal, match="not been played"):
        played.debrief("story", game=3)

    gm.play("void", target=review.id)
    assert (played.member("Ed").sheet.ka, played.member("Una").destroyed) == (12, True)
    assert len(played.mystery().clues) == 2


def test_late_events_join_the_last_game_and_undo_no_ruling():
    hunt = Hunt()
    coin = hunt.item("Coin", "Ed")
    ed, una, noor = hunt["Ed"], hunt["Una"], hunt["Noor"]
    for _ in range(30):  # So that what follows sorts after the review.
        for device in (ed, una):
            device.play("need_gm")
        noor.play("join_queue", character=hunt.ids["Phil"])
    ed.play("move_item", item=coin, place="given", to="Phil")
    ed.play("pause")
    una.play("note_loss", fates=["destroyed"], confirmed=True)
    hunt.cast("Phil", "neutral", gm=noor)
    for _ in range(2):
        noor.play("retry", character=hunt.ids["Phil"], entered="neutral")
    hunt.write("clue", hunt.plaque, gm=noor, text="Moved.")
    hunt.gm.play("inflict_harm", character=hunt.ids["Una"], kind="destroyed")
    hunt.wait(WEEK)
    hunt.gm.play("begin_next_game", salvaged=[hunt.ids["Una"]])
    hunt.wait(1)
    hunt.sync()

    assert (hunt.held_until("Una"), hunt.times("Ed").pause) == ({}, None)
    assert not hunt.member("Phil").magic.burnt_out
    assert (hunt.mystery().clues, hunt.gm.clashes()) == ((), [])
    assert hunt.pockets("Phil") == [("Coin", "")]
    assert "Ed gave “Coin” to Phil" in hunt.debrief("story", game=1)
    una.play("note_loss", fates=["bound"])
    assert list(hunt.held_until("Una")) == ["bound"]


def test_another_gms_late_rulings_undo_nothing_that_the_review_set():
    hunt = Hunt()
    noor, ed = hunt["Noor"], hunt.ids["Ed"]
    for _ in range(30):  # So that what follows sorts after the review.
        noor.play("join_queue", character=ed)
    noor.play("set_magic", character=ed, burnt_out=True)
    noor.play("edit_character", character=ed, sheet={"ka": 10, "stasis": "A flint"})
    noor.play("edit_settings", changes={"ends_at": hunt.at(200), "stop_word": "Lantern"})
    hunt.wait(WEEK)
    hunt.gm.play("begin_next_game", ka=[{"character": ed, "ka": 13}])
    hunt.sync()

    member, settings = hunt.member("Ed"), hunt.gm.view().settings
    assert (member.magic.burnt_out, member.sheet.ka, settings.ends_at) == (False, 13, None)
    assert (member.sheet.stasis, settings.stop_word) == ("A flint", "Lantern")
    assert [clash.endswith("The newer ruling stands.") for clash in hunt.gm.clashes()] == [True] * 2


def test_a_slow_clock_loses_nothing_that_is_written_after_the_review():
    hunt = Hunt()
    noor, ed = hunt["Noor"], hunt.ids["Ed"]
    hunt.gm.play("begin_next_game", ka=[{"character": ed, "ka": 13}])
    hunt.sync()
    noor.skew = -5 * MINUTE
    hunt.write("clue", gm=noor, name="Fountain")
    noor.play("set_magic", character=ed, burnt_out=True)
    noor.play("edit_character", character=ed, sheet={"ka": 14})
    hunt.sync()

    assert [row.clue.name for row in hunt.mystery().clues] == ["Fountain"]
    assert (hunt.member("Ed").magic.burnt_out, hunt.member("Ed").sheet.ka) == (True, 14)


def test_a_review_by_a_fast_clock_holds_back_nothing_once_that_clock_is_right():
    hunt = Hunt()
    ed, una = hunt["Ed"], hunt["Una"]
    hunt.gm.skew = WEEK * MINUTE
    hunt.gm.play("inflict_harm", character=hunt.ids["Phil"], kind="bound")
    una.play("note_loss", fates=["bound"])
    hunt.wait(1)
    hunt.gm.play("begin_next_game")
    hunt.gm.skew = 0
    hunt.wait(1)
    hunt.gm.play("start_hunt")
    hunt.sync()
    ed.play("note_loss", fates=["knocked_out"])
    hunt.sync()

    assert [list(hunt.held_until(name)) for name in ("Ed", "Una", "Phil")] == [
        ["knocked_out"],
        [],
        [],
    ]
    assert hunt.debrief("story") == ["Ed noted losing to someone. Ed was knocked out"]
    assert "Phil is bound" in hunt.debrief("story", game=1)


@pytest.mark.parametrize("reporter", ["Una", "Ed"])
def test_a_death_that_the_review_had_not_heard_of_is_put_to_the_gm(reporter):
    hunt = Hunt()
    if reporter == "Una":
        hunt["Una"].play("note_loss", fates=["destroyed"], confirmed=True)
    else:
        fight = {"opponent": side("Una"), "part": "attacker", "orichalka": True, "entered": 0}
        (drawn,) = hunt["Ed"].play("challenge", **fight)
        hunt["Ed"].play("settle", challenge=drawn.id, fates=["destroyed"], confirmed=True)
    hunt.wait(WEEK)
    hunt.gm.play("begin_next_game", new_mystery=False)
    meet(hunt.gm, hunt[reporter])
    assert (hunt.member("Una").destroyed, len(hunt.mystery().clues)) == (False, 2)
    (clash,) = hunt.gm.clashes()
    assert clash.startswith("Una was destroyed in an earlier game")
