"""Players on their own phones, and what those phones may hold."""

import json
import re

import pytest

from tests.engine.games.wars.party import choose, offers_to
from webapp.engine.records.errors import Refusal


def test_what_needs_only_their_own_sheet_resolves_offline(gm):
    kit = gm.hero(rp=4, cp=4)
    gm.hurt(kit, 25)
    gm.fight(kit, gm.foe())
    phone = gm.phone("Kit")
    phone.do("take_action", character=kit, action="raise_shield")
    phone.do("check", character=kit, stat="will", dc=12, faces=[5])
    choose(phone, "Reroll", 14)
    phone.do("surge", character=kit, benefit="vitality")
    phone.do("stand", character=kit, faces=[8])
    with pytest.raises(Refusal, match="Kit has used all 3 actions"):
        phone.do("take_action", character=kit, action="step")
    offline = phone.shown
    phone.sync()
    assert phone.shown == offline
    assert [gm.row(kit)[key] for key in ("hp", "temporary", "rp", "cp", "ac")] == [23, 2, 0, 6, 17]


def accept(gm, phone):
    phone.sync()
    gm.do("accept_intent", intent=gm.play["intents"][0]["id"])
    phone.sync()


def test_a_strike_waits_for_the_gm_and_uses_the_players_dice(gm):
    kit, ogre = gm.hero(rp=2), gm.foe()
    gm.fight(kit, ogre)
    phone = gm.phone("Kit")
    phone.do("strike", character=kit, weapon="Bronze Longsword", target=ogre, faces=[5])
    phone.sync()
    assert gm.row(kit)["actions"] == 3
    accept(gm, phone)
    for words, face in (("Reroll", 12), ("Roll the dice", 7), ("Righteous Strike", 2)):
        choose(phone, words, face)
        accept(gm, phone)
    assert offers_to(phone) == {}
    gm.choose("Apply 9 damage")
    assert (gm.row(ogre)["hp"], gm.row(kit)["rp"], gm.row(kit)["actions"]) == (191, 0, 2)


def test_a_player_reacts_and_shows_mercy_from_a_phone(gm):
    kit, ogre = gm.hero(hp=5), gm.foe()
    ada = gm.hero("Ada", rp=2, sheet={"powers": ["divine_shield"]})
    gm.fight(ogre, kit, ada)
    gm.strike(ogre, kit, 10, 10, 10)
    phone = gm.phone("Ada")
    choose(phone, "Divine Shield")
    accept(gm, phone)
    gm.choose("Apply 10 damage")
    phone.sync()
    choose(phone, "Mercy")
    accept(gm, phone)
    assert (gm.row(kit)["health"], gm.row(ada)["rp"]) == ("stable", 0)


def test_a_player_cannot_act_for_another_or_as_the_gm(gm):
    kit, ada = gm.hero(), gm.hero("Ada")
    phone = gm.phone("Kit")
    with pytest.raises(Refusal, match="not yours"):
        phone.do("check", character=ada, stat="will")
    with pytest.raises(Refusal, match="no such command"):
        phone.do("award", character=kit, rp=5, reason="Modesty")
    with pytest.raises(Refusal, match="GM’s device"):
        phone.do("take_action", character=kit, action="stride")
    with pytest.raises(Refusal, match="The GM sets that DC"):
        phone.do("attempt", character=kit, action="hide", dc=1)


def test_no_hidden_number_or_name_reaches_a_phone_or_the_table(gm):
    """Every hidden number here is in the 7,000s, and so is any total that holds one."""
    kit = gm.hero(rp=1)
    ada = gm.hero("Ada", rp=7101, hp=7202, sheet={"notes": "Hush"})
    claw = {"name": "Claw", "attack": 7303, "damage": [{"dice": "1d7", "type": "cold"}]}
    aura = {"name": "Dread", "feet": 7404, "save": "will", "dc": 7505, "cp": 1, "rounds": 2}
    sheet = {"weapons": [claw], "aura": aura, "powers": ["possession"], "notes": "Hush"}
    ogre = gm.foe(sheet=sheet, ac=7606, hp=7707, will=7808, possession=7909, athletics=7010)
    gm.foe("Hush")
    gm.do("muster", name="Horde", side="foe", size=7111)
    gm.fight(kit, ogre, ada)
    phone = gm.phone("Kit")
    steps = [
        lambda: gm.strike(kit, ogre, 20),
        lambda: gm.choose("Let it stand"),
        lambda: gm.do("attempt", character=kit, action="demoralize", targets=[ogre]),
        lambda: gm.hurt(ogre, 3),
        lambda: gm.do("next_turn", overrule=True),
        lambda: gm.do("strike", character=ogre, weapon="Claw", target=kit),
        lambda: gm.do("set_aura", character=ogre, targets=[kit]),
        lambda: gm.choose("Drop it"),
        lambda: gm.do("possess", character=ogre, target=kit),
        lambda: gm.do("rule_on_roll", matter=gm.matters[-2]["id"], degree="failure"),
        lambda: gm.do("award", character=ada, cp=1, reason="Hush"),
        lambda: gm.do("check", character=ogre, stat="will"),
    ]
    for step in steps:
        step()
        phone.sync()
        held = json.dumps([phone.view, gm.play["safe"]])
        assert re.findall(r"\b7\d{3}\b|Hush|1d7|\"highest\": 7", held) == []
    assert "Possessed" in gm.tags(kit)
    assert re.search(r"\b7\d{3}\b", json.dumps(gm.shown))


def test_a_secret_check_leaves_no_trace_on_its_players_phone(gm):
    kit = gm.hero(rp=3)
    before = gm.phone("Kit").play
    gm.do("check", character=kit, stat="stealth", dc=10, faces=[5], secret=True)
    assert gm.phone("Kit").play == before


@pytest.mark.parametrize(("gm_ahead", "phone_ahead"), [(0, 0), (0, 1), (0, 2), (0, 20), (9, 0)])
def test_a_stand_that_crosses_with_a_felling_blow_keeps_them_up(gm, gm_ahead, phone_ahead):
    kit, ogre = gm.hero(rp=3), gm.foe()
    gm.hurt(kit, 25)
    gm.fight(kit, ogre)
    phone = gm.phone("Kit")
    for device, ahead in ((gm, gm_ahead), (phone, phone_ahead)):
        for _ in range(ahead):
            device.do("improvise", character=kit, text="Shouts", cost=0)
    phone.do("stand", character=kit, faces=[8])
    gm.hurt(kit, 15)
    gm.turn_of(kit)
    assert "Recovery check" in gm.matters[0]["title"]
    phone.sync()
    assert (gm.row(kit)["health"], gm.row(kit)["hp"], gm.matters) == ("up", 40 - 25 + 8 - 15, [])
    gm.do("next_turn")


def test_a_surge_that_arrives_after_its_turn_leaves_no_strike(gm):
    kit, ogre = gm.hero(), gm.foe()
    gm.hurt(kit, 25)
    gm.fight(kit, ogre)
    phone = gm.phone("Kit")
    gm.do("next_turn")
    phone.do("take_action", character=kit, action="step")
    phone.do("surge", character=kit, benefit="strike")
    phone.sync()
    assert "Extra Strike: Bronze Longsword" not in gm.menu(kit)
