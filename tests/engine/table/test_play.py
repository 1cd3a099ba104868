import json

import pytest

from tests.engine.table.duel import DUEL, LifeChanged
from tests.support.evening import NOW, Tablet
from webapp.engine.hosts.phone import Phone
from webapp.engine.hosts.registry import RULESETS
from webapp.engine.play.ruleset import Objection
from webapp.engine.play.turn import Moment
from webapp.engine.records.errors import Refusal
from webapp.engine.table.moves import Intended


@pytest.fixture
def gm(monkeypatch):
    monkeypatch.setitem(RULESETS, "duel", DUEL)
    gm = Tablet("duel")
    gm.kit = gm.do("enter", name="Kit", life=10, invite=True)
    gm.ogre = gm.do("enter", name="Ogre", life=7)
    return gm


def throws(device):
    lines = (line for entry in device.play["journal"] for line in entry["lines"])
    return [tray["throw"] for line in lines for tray in line["trays"]]


def write_by_hand(phone, fact):
    turn = Phone(phone.view).turn(phone.secret, phone.device, Moment(NOW, int), 0, phone.order)
    written = turn.write(fact)
    phone.unsent += turn.lines
    phone.sync()
    return written


def test_a_phone_rolls_offline_and_shows_what_the_tablet_later_does(gm):
    kit = gm.phone("Kit")
    kit.do("rest", character=gm.kit, faces=[4])
    kit.do("rest", character=gm.kit)
    offline = kit.play
    assert kit.preview("rest", character=gm.kit) == 14 + throws(kit)[0]["total"]
    assert gm.shown["Kit"] == 10
    kit.sync()
    assert (kit.shown, kit.play["journal"]) == (offline["shown"], offline["journal"])
    assert [(one["number"], one["entered"]) for one in throws(gm)] == [(2, False), (1, True)]


def test_an_undo_offline_is_exact_and_the_next_throw_shows_the_repeat(gm):
    kit = gm.phone("Kit")
    kit.do("rest", character=gm.kit, faces=[1])
    kit.undo()
    assert kit.shown == {"Kit": 10}
    kit.do("rest", character=gm.kit, faces=[6])
    kit.sync()
    assert [entry["undone"] for entry in kit.play["journal"]] == [False, True]
    assert (throws(gm)[0]["number"], gm.shown["Kit"]) == (2, 16)


def test_an_intent_has_no_effect_until_accepted_and_keeps_its_dice(gm):
    kit = gm.phone("Kit")
    intent = kit.do("strike", character=gm.kit, target=gm.ogre, faces=[2, 3])
    kit.sync()
    assert gm.shown["Ogre"] == 7
    gm.do("accept_intent", intent=intent)
    assert (gm.shown["Ogre"], gm.play["intents"]) == (2, [])
    with pytest.raises(Refusal, match="no longer waiting"):
        gm.do("accept_intent", intent=intent)
    gm.undo()
    assert (gm.shown["Ogre"], len(gm.play["intents"])) == (7, 1)
    gm.do("decline_intent", intent=intent, reason="Too far")
    kit.sync()
    assert kit.said[0] == "The GM declined: Strike Ogre. (Too far)"


def test_withdrawing_an_accepted_intent_leaves_the_ruling(gm):
    kit = gm.phone("Kit")
    intent = kit.do("strike", character=gm.kit, target=gm.ogre, faces=[2, 3])
    kit.sync()
    gm.do("accept_intent", intent=intent)
    kit.undo()
    assert kit.play["intents"] == []
    kit.sync()
    assert gm.shown["Ogre"] == 2


def test_an_intent_accepted_on_two_devices_counts_once(gm):
    kit = gm.phone("Kit")
    accept = {"type": "accept_intent"}
    accept["intent"] = kit.do("strike", character=gm.kit, target=gm.ogre, faces=[2, 3])
    kit.sync()
    apart = [gm.call("decide", secret=gm.secret, command=accept, device=d * 16) for d in "ab"]
    gm.game.receive(apart[0] + apart[1])
    assert (gm.shown["Ogre"], len(gm.view["desk"]["clashes"])) == (2, 1)


def test_one_undo_takes_a_move_with_its_consequences(gm):
    gm.do("strike", character=gm.kit, target=gm.ogre, faces=[6, 6])
    assert gm.said[:2] == ["Ogre -12.", "Down."]
    gm.undo()
    assert gm.shown["Ogre"] == 7
    assert "Down." not in gm.said


def test_only_a_gm_overrules_and_the_log_says_so(gm):
    giant = gm.do("enter", name="Giant", life=20, invite=True)
    with pytest.raises(Objection, match="Nobody rests"):
        gm.do("rest", character=giant)
    with pytest.raises(Refusal, match="Only a GM"):
        gm.phone("Giant").do("rest", character=giant, overrule=True)
    gm.do("rest", character=giant, overrule=True, faces=[1])
    assert gm.view["desk"]["timeline"][0]["line"]["working"] == [
        "Throw 1, 1d6: 1 (entered)",
        "Warning: Nobody rests at 20 life.",
    ]


def test_secrets_reach_neither_a_phone_nor_the_safe_screen(gm):
    before = gm.phone("Kit").view, gm.play["safe"]
    gm.do("rest", character=gm.ogre, secret=True)
    assert (gm.phone("Kit").view, gm.play["safe"]) == before
    assert "life 7" not in json.dumps(before)
    assert before[1]["shown"] == {}
    gm.do("rest", character=gm.ogre)
    assert throws(gm.phone("Kit"))[0]["number"] == 1


def test_a_player_cannot_act_for_another_character(gm):
    kit = gm.phone("Kit")
    with pytest.raises(Refusal, match="not yours"):
        kit.do("rest", character=gm.ogre)
    write_by_hand(kit, LifeChanged(gm.ogre, -5))
    assert (gm.shown["Ogre"], len(gm.view["desk"]["clashes"])) == (7, 1)


def test_an_intent_cannot_hold_a_move_of_the_gm_or_of_another_character(gm):
    for move in (
        {"type": "enter", "name": "Dragon", "life": 99},
        {"type": "strike", "character": gm.ogre, "target": gm.ogre},
    ):
        intent = write_by_hand(gm.phone("Kit"), Intended(gm.kit, move, "Wave."))
        with pytest.raises(Refusal, match="Decline it"):
            gm.do("accept_intent", intent=intent)


def test_a_view_does_not_grow_with_the_game(gm):
    sizes = []
    for _ in range(2):
        for _ in range(100):
            gm.do("strike", character=gm.kit, target=gm.ogre, faces=[6, 6])
        sizes.append(len(json.dumps(gm.phone("Kit").view)))
    assert sizes[1] < sizes[0] * 1.02
