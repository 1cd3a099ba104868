import json
import random
from contextlib import suppress

import pytest

from tests.engine.games.pool.party import POWERS, Party, skills
from webapp.engine.games.pool import lore
from webapp.engine.records.errors import Refusal


def test_a_player_rolls_rerolls_and_meditates_offline_and_syncs_later(gm):
    kit = gm.add(resources={"primal": 2}, soul=2)
    gm.set(kit, primal=0)
    phone = gm.phone("Kit")
    roll = phone.do("meditate", character=kit, resource="primal", faces=[2, 2])
    phone.do("reroll", character=kit, roll=roll, faces=[4, 5])
    phone.do("keep", character=kit, roll=roll, choice=1)
    offline = phone.shown
    phone.sync()
    assert phone.shown == offline
    assert (gm.vital(kit, "primal"), gm.vital(kit, "soul")) == (2, 1)


def test_a_player_defends_on_the_phone_and_only_the_gm_takes_the_health(gm):
    foe, kit = gm.add("Foe", npc=True, weapons=["Sword"]), gm.add()
    gm.fight(foe, kit)
    blow = gm.hit(foe, kit, 2, "Sword")
    phone = gm.phone("Kit")
    phone.do("defend", character=kit, blow=blow, how="dodge", faces=[4, 2])
    phone.do("resist", character=kit, blow=blow, faces=[4, 2])
    with pytest.raises(Refusal, match="The GM takes it from here"):
        phone.do("take_blow", character=kit, blow=blow)
    phone.sync()
    assert gm.vital(kit, "health") == 7
    gm.do("take_blow", character=kit, blow=blow)
    assert gm.vital(kit, "health") == 5


def test_a_roll_kept_on_two_devices_takes_effect_once(gm):
    kit = gm.add(resources={"primal": 4}, soul=1)
    gm.set(kit, primal=0)
    roll = gm.do("meditate", character=kit, resource="primal", successes=2)
    phone = gm.phone("Kit")
    for device in (gm, phone):
        device.do("keep", character=kit, roll=roll)
    phone.sync()
    assert (gm.vital(kit, "primal"), len(gm.view["desk"]["clashes"])) == (2, 1)


def test_what_the_gm_sets_stands_over_a_change_that_was_not_seen(gm):
    kit = gm.add(soul=3)
    phone = gm.phone("Kit")
    phone.do("reroll", character=kit, roll=phone.do("roll", character=kit, talent="strength"))
    gm.set(kit, soul=2)
    phone.sync()
    assert (gm.vital(kit, "soul"), len(gm.view["desk"]["clashes"])) == (2, 1)


def test_hidden_foes_sheets_and_rolls_are_absent_from_phones_and_the_safe_screen(gm):
    kit = gm.add(soul=1)
    gm.add("Bo", concept="A spy", skills=skills(Poisons=2))
    guard = gm.add("Masked guard", npc=True, weapons=["Sword"], powers=["Bolt"], soul=1)
    lie = gm.roll(kit, [4, 4], "influence", "Subterfuge")["id"]
    hidden = gm.roll(guard, [4, 2], "awareness", "Empathy", opposes=lie, secret=True)["id"]
    gm.do("reroll", character=guard, roll=hidden)
    gm.do("keep", character=guard, roll=hidden)
    gm.do("keep", character=kit, roll=lie)
    assert "Kit succeeds by 1" in gm.said[1]
    seen = json.dumps([gm.phone("Kit").view, gm.play["safe"]])
    assert not [one for one in ("Masked", guard, "spy", "Poisons", "Sword", "Bolt") if one in seen]
    assert "succeeds" not in seen


def any_move(chance, shown):
    """A move that makes sense more often than not."""
    pick = chance.choice
    who = pick(shown["characters"])
    moves = [
        ("roll", {"talent": pick(lore.TALENTS), "skill": pick(list(lore.SKILLS))}),
        ("attack", {"target": pick(shown["faces"])["id"], "weapon": pick(["", "Sword"])}),
        ("activate", {"power": pick(POWERS)["name"]}),
        ("declare", {"splits": 1}),
        ("adjust", {"what": pick(["soul", "health", "herbs"]), "by": 2}),
        ("roll_initiative", {}),
    ]
    for roll in shown["rolls"]:
        own = {"character": roll["who"]["id"], "roll": roll["id"]}
        moves += [("reroll", own), ("keep", own), ("keep", own)] * (roll["kept"] is None)
    for blow in shown["blows"]:
        own = {"character": blow["target"]["id"], "blow": blow["id"]}
        moves += [("defend", {**own, "how": "dodge"}), ("resist", own), ("take_blow", own)] * 2
    name, fields = pick(moves)
    return name, {"character": who["id"], **fields}


@pytest.mark.parametrize("seed", range(2))
def test_a_phone_offline_shows_just_what_the_tablet_will(seed):
    chance, gm = random.Random(seed), Party(seed)
    sheet = {"weapons": ["Sword"], "powers": [one["name"] for one in POWERS], "soul": 3}
    cast = [gm.add(resources={"arcanum": 9}, **sheet), gm.add("Foe", npc=True, **sheet)]
    gm.fight(*cast)
    phone = gm.phone("Kit")
    for _ in range(12):
        for device in (gm, phone):
            phone.sync()
            for _ in range(4):
                with suppress(Refusal):
                    name, fields = any_move(chance, device.shown)
                    device.do(name, **fields)
        if phone.unsent and phone.play["undo"] and chance.random() < 0.3:
            phone.undo()
        offline = phone.shown
        phone.sync()
        assert phone.shown == offline
        with suppress(Refusal):
            gm.do("next_turn")
    assert gm.view["desk"]["clashes"] == []


def test_undoing_an_earlier_setting_of_health_keeps_the_wounds_after_it(gm):
    kit = gm.add()
    gm.set(kit, health=6)
    mistake = gm.do("set_vitals", character=kit, changes={"health": 4})
    gm.do("adjust", character=kit, what="health", by=-1)
    gm.do("void", target=mistake)
    assert (gm.vital(kit, "health"), gm.view["desk"]["clashes"]) == (5, [])


def test_a_long_move_stays_whole_among_the_moves_of_phones_that_were_offline(gm):
    party = {name: gm.add(name) for name in ("Kit", "Bo")}
    phones = {who: gm.phone(name) for name, who in party.items()}
    gm.do("add_extras", count=40)
    for who, phone in phones.items():
        for _ in range(35):
            phone.do("answer", character=who, question="food", times=1)
        phone.sync()
    assert len(gm.shown["characters"]) == 42
