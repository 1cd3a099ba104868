"""A player's move that waits for the GM is neither skipped unawares nor shown wrongly."""

import pytest

from tests.engine.games.wars.party import SWORD, choose, parts
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


@pytest.fixture
def trio(gm):
    """Kit's turn. The Ogre has 10 HP."""
    kit, ada, ogre = gm.hero(rp=4), gm.hero("Ada", rp=4), gm.foe(hp=10)
    gm.fight(kit, ogre, ada)
    return kit, ada, ogre


def strike(phone, who, target, natural=15, **more):
    return phone.do("strike", character=who, weapon=SWORD, target=target, faces=[natural], **more)


def sent(gm, name, words, *faces):
    phone = gm.phone(name)
    intent = choose(phone, words, *faces)
    phone.sync()
    return intent


def own_row(phone):
    return next(row for row in phone.shown["rows"] if row["gauges"])


@pytest.mark.parametrize(
    "move",
    [
        lambda kit, ogre: ("next_turn", {}),
        lambda kit, ogre: ("end_fight", {}),
        lambda kit, ogre: ("withdraw", {"character": kit}),
        lambda kit, ogre: ("withdraw", {"character": ogre}),
        lambda kit, ogre: ("assign", {"character": kit, "side": "party"}),
        lambda kit, ogre: ("set_health", {"character": ogre, "health": "dead"}),
        lambda kit, ogre: ("adjust", {"character": ogre, "pool": "hp", "by": -10}),
        lambda kit, ogre: ("strike", {"character": kit, "weapon": SWORD, "target": ogre}),
    ],
)
def test_a_move_that_would_skip_a_waiting_strike_names_it(gm, trio, move):
    kit, _, ogre = trio
    phone = gm.phone("Kit")
    strike(phone, kit, ogre)
    phone.sync()
    kind, fields = move(kit, ogre)
    with pytest.raises(Objection, match=f"Kit is waiting .*Strike at Ogre with the {SWORD}"):
        gm.do(kind, **fields)
    gm.do(kind, **fields, overrule=True)
    assert [one["asker"] for one in gm.play["intents"]] == ["Kit"]


def test_a_strike_sent_ahead_of_its_turn_holds_nothing_up(gm, trio):
    _, ada, ogre = trio
    phone = gm.phone("Ada")
    intent = strike(phone, ada, ogre)
    phone.sync()
    assert gm.play["intents"][0]["text"].endswith("It is not Ada’s turn.")
    gm.hurt(ogre, 9)
    gm.turn_of(ada)
    gm.do("accept_intent", intent=intent)


@pytest.mark.parametrize("words", ["Apply", "Drop it", "Kit: Righteous Strike"])
def test_damage_is_not_settled_past_a_righteous_strike(gm, trio, words):
    kit, _, ogre = trio
    gm.strike(kit, ogre, 15, 2)
    intent = sent(gm, "Kit", "Righteous Strike", 3)
    with pytest.raises(Objection, match=r"Kit is waiting .*Righteous Strike"):
        gm.choose(words)
    gm.do("accept_intent", intent=intent)
    gm.choose("Apply 5 damage")


@pytest.mark.parametrize("words", ["Let it stand", "Success", "Drop it"])
def test_a_miss_is_not_settled_past_a_reroll(gm, trio, words):
    kit, _, ogre = trio
    gm.strike(kit, ogre, 5)
    sent(gm, "Kit", "Reroll", 15)
    for settle in (lambda: gm.choose(words), lambda: gm.do("next_turn")):
        with pytest.raises(Objection, match=r"Kit is waiting .*Reroll"):
            settle()


def test_an_opening_does_not_close_on_an_attack_of_opportunity(gm, trio):
    _, _, ogre = trio
    gm.do("next_turn")
    gm.do("attempt", character=ogre, action="stride")
    sent(gm, "Ada", SWORD, 15)
    assert own_row(gm.phone("Ada"))["reaction"] is False
    for kind, fields in (("next_turn", {}), ("take_action", {"character": ogre, "action": "step"})):
        with pytest.raises(Objection, match=r"Ada is waiting .*Attack of Opportunity"):
            gm.do(kind, **fields)


def test_a_roll_is_not_thrown_past_the_help_that_was_offered_for_it(gm, trio):
    kit, ada, _ = trio
    gm.do("possess", character=gm.being("Refa’im spirit"), target=kit)
    phone = gm.phone("Ada")
    intent = phone.do("inspire", character=ada, target=kit)
    phone.sync()
    with pytest.raises(Objection, match="Ada inspires Kit"):
        gm.choose("Roll it", 10)
    gm.do("accept_intent", intent=intent)
    gm.choose("Roll it", 20)
    gm.hurt(kit, 40)
    gm.turn_of(kit)
    sent(gm, "Ada", "Mercy")
    with pytest.raises(Objection, match="Ada shows Mercy to Kit"):
        gm.choose("Roll it", 5)


@pytest.mark.parametrize("ending", ["resolve_round", "end_battle"])
def test_a_round_of_battle_does_not_end_past_a_hero(gm, ending):
    kit, unit = gm.hero(), gm.do("muster", name="Spears", side="party")
    phone = gm.phone("Kit")
    phone.do("heroic", character=kit, feat="lead", unit=unit)
    phone.sync()
    with pytest.raises(Objection, match="Lead from Front"):
        gm.do(ending)


@pytest.mark.parametrize("heard_of_the_turn", [True, False])
def test_three_queued_strikes_are_at_0_and_5_and_10(gm, duel, heard_of_the_turn):
    kit, ogre = duel
    for _ in range(3):
        gm.strike(kit, ogre, 5)
    gm.do("next_turn")
    phone = gm.phone("Kit")
    gm.do("next_turn")
    if heard_of_the_turn:
        phone.sync()
    seen = []
    for _ in range(3):
        offer = phone.shown["cards"][0]["menu"]["strikes"][0]
        seen.append((own_row(phone)["penalty"], own_row(phone)["actions"], offer["note"][:2]))
        strike(phone, kit, ogre, 2)
    assert seen == [(0, 3, "+3"), (-5, 2, "−2"), (-10, 1, "−7")]
    with pytest.raises(Refusal, match="Kit has used all 3 actions"):
        strike(phone, kit, ogre)
    phone.sync()
    for device in (gm, phone):
        remarks = [one["text"].split(". ")[1] for one in device.play["intents"]]
        assert remarks == ["No attack penalty.", "Attack penalty −5.", "Attack penalty −10."]
    intents = [one["id"] for one in gm.play["intents"]]
    with pytest.raises(Objection, match="Kit asked for this first"):
        gm.do("accept_intent", intent=intents[2])
    for intent, penalty in zip(intents, (0, -5, -10), strict=True):
        gm.do("accept_intent", intent=intent)
        assert parts(gm.total("Attack")).get("Multiple attacks", 0) == penalty


def test_a_withdrawn_strike_gives_back_its_action(gm, duel):
    kit, ogre = duel
    phone = gm.phone("Kit")
    first, _, _ = (strike(phone, kit, ogre) for _ in range(3))
    with pytest.raises(Refusal, match="Kit has used all 3 actions"):
        phone.do("take_action", character=kit, action="step")
    phone.do("void", target=first)
    assert phone.play["intents"][0]["text"].endswith("No attack penalty.")
    phone.do("take_action", character=kit, action="step")


def test_a_queued_strike_at_a_foe_who_falls_is_not_accepted_unawares(gm, trio):
    kit, _, ogre = trio
    phone = gm.phone("Kit")
    first, second, third = (strike(phone, kit, ogre, 19) for _ in range(3))
    phone.sync()
    gm.do("accept_intent", intent=first)
    gm.choose("Roll the dice", 8)
    gm.choose("Apply 8")
    gm.do("accept_intent", intent=second)
    gm.choose("Roll the dice", 2)
    with pytest.raises(Objection, match=r"Kit is waiting .*Strike at Ogre"):
        gm.choose("Apply 2")
    gm.choose("Apply 2", overrule=True)
    assert gm.play["intents"][0]["text"].endswith("The target, Ogre, is defeated.")
    with pytest.raises(Objection, match="Ogre, is defeated"):
        gm.do("accept_intent", intent=third)


def test_a_surge_made_offline_buys_one_strike_with_no_penalty(gm):
    kit, ogre = gm.hero(), gm.foe()
    gm.hurt(kit, 25)
    gm.fight(kit, ogre)
    phone = gm.phone("Kit")
    strike(phone, kit, ogre, 2)
    phone.do("surge", character=kit)
    strike(phone, kit, ogre, 2, manner="extra")
    with pytest.raises(Refusal, match="comes from a Corrupted Surge"):
        strike(phone, kit, ogre, manner="extra")
    strike(phone, kit, ogre, 2)
    phone.sync()
    totals = []
    for intent in gm.play["intents"]:
        gm.do("accept_intent", intent=intent["id"])
        totals.append(gm.total("Attack")["value"])
    assert (totals, gm.row(kit)["actions"]) == ([2 + 3, 2 + 3, 2 + 3 - 5], 0)


@pytest.mark.parametrize(("name", "words"), [("Kit", "Roll it"), ("Ada", "Inspire")])
def test_a_phone_does_not_ask_for_one_thing_twice(gm, trio, name, words):
    kit, ada, _ = trio
    gm.do("possess", character=gm.being("Refa’im spirit"), target=kit)
    phone = gm.phone(name)

    def ask():
        if name == "Kit":
            return choose(phone, words)
        return phone.do("inspire", character=ada, target=kit)

    ask()
    with pytest.raises(Refusal, match="waiting for the GM already"):
        ask()
