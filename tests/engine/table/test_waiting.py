"""A player's waiting move is never passed over, or accepted to no effect, without a word."""

import pytest

from tests.engine.games.chase.track import Track
from tests.engine.games.pool.party import Party
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def asks(gm, name, command, /, **fields):
    phone = gm.phone(name)
    intent = phone.do(command, **fields)
    phone.sync()
    return intent


@pytest.mark.parametrize(
    "move", ["run_exchange", "declare", "end_chase", "drop_out", "start_chase"]
)
def test_a_chase_does_not_move_on_past_the_preys_manoeuvre(move):
    gm = Track(Bram={})
    wren, manoeuvre = gm.ids["Wren"], {"manoeuvre": {"difficulty": 6}}
    asks(gm, "Wren", "declare", character=wren, manoeuvre={"difficulty": 9})
    fields = {
        "run_exchange": manoeuvre,
        "declare": {"character": wren, **manoeuvre},
        "end_chase": {"outcome": "caught"},
        "drop_out": {"character": wren},
        "start_chase": {"prey": [wren], "hunters": [gm.ids["Bram"]]},
    }[move]
    with pytest.raises(Objection, match=r"Wren is waiting .*names difficulty 9"):
        gm.do(move, **fields)
    gm.do(move, **fields, overrule=True)
    assert [one["asker"] for one in gm.play["intents"]] == ["Wren"]
    assert any(line.startswith("Warning: Wren is waiting") for line in gm.said)


def test_a_hunter_who_asks_to_drop_out_holds_up_only_their_own_chase():
    gm = Track(prey=(), Bram={}, Finch={})
    first = gm.start(["Wren"], ["Ash"])
    gm.start(["Finch"], ["Bram"])
    intent = asks(gm, "Ash", "drop_out", character=gm.ids["Ash"])
    gm.do("run_exchange", manoeuvre={"difficulty": 0})
    with pytest.raises(Objection, match="Ash drops out"):
        gm.do("run_exchange", manoeuvre={"difficulty": 0}, chase=first)
    gm.do("end_chase", outcome="called_off", chase=first, overrule=True)
    with pytest.raises(Refusal, match="Ash is not running"):
        gm.do("accept_intent", intent=intent)


def test_the_pools_gm_does_not_spoil_or_repeat_what_a_player_asks_for():
    gm = Party()
    kit, bo = gm.add(), gm.add("Bo")
    gm.set(kit, herbs=1, health=5)
    gm.do("brew", character=kit, remedy="healing", successes=1)
    gm.do("grant", character=kit, amount=9, reason="A start")
    gm.fight(kit, bo)
    potion = {"character": kit, "potion": gm.one(kit)["potions"][0]["id"]}
    soul = {"character": kit, "what": "soul", "by": 1}
    skill = {"character": kit, "trait": "skill", "name": "Juggling"}
    for asked, fields, moves in (
        ("give_potion", {**potion, "to": bo}, {"drink": potion, "retire": {"character": bo}}),
        ("adjust", soul, {"adjust": soul, "next_turn": {}, "retire": {"character": kit}}),
        ("ask_to_raise", skill, {"raise": skill}),
    ):
        intent = asks(gm, "Kit", asked, **fields)
        for move, its_fields in moves.items():
            with pytest.raises(Objection, match="Kit is waiting"):
                gm.do(move, **its_fields)
        gm.do("adjust", character=bo, what="herbs", by=1)
        gm.do("decline_intent", intent=intent)


def test_an_attack_kept_after_the_fight_has_ended_is_applied():
    gm = Party()
    kit, foe = gm.add(soul=1), gm.add("Foe", npc=True)
    gm.fight(kit, foe)
    attack = gm.do("attack", character=kit, target=foe, successes=2)
    gm.do("end_fight")
    phone = gm.phone("Kit")
    phone.do("keep", character=kit, roll=attack)
    phone.sync()
    assert [(one["target"]["name"], one["hits"]) for one in gm.shown["blows"]] == [("Foe", 2)]


def test_a_kept_roll_that_can_no_longer_do_anything_says_so():
    gm = Party()
    kit, foe = gm.add(soul=1), gm.add("Foe", npc=True)
    attack = gm.do("attack", character=kit, target=foe, successes=2)
    project = gm.do("gather_herbs", character=kit, doses=1, difficulty=3)
    hour = gm.do("work", character=kit, project=project, successes=2)
    gm.do("retire", character=foe)
    gm.do("end_project", character=kit, project=project)
    for roll, words in ((attack, "Foe is out of reach"), (hour, "was put away")):
        gm.do("keep", character=kit, roll=roll)
        assert words in gm.said[1]
