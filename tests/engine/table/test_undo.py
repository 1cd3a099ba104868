"""Undo on a phone with no network."""

import json
import random

import pytest

from tests.engine.games.chase.track import Track
from tests.engine.games.pool.party import Party
from tests.engine.games.wars.party import Party as WarParty


@pytest.mark.parametrize("seed", range(5))
def test_undoing_synced_moves_offline_puts_each_number_back_at_once(seed):
    gm, chance = Party(seed), random.Random(seed)
    kit = gm.add(soul=3, powers=["Bolt"], resources={"arcanum": 9})
    gm.set(kit, herbs=9)
    gm.do("grant", character=kit, amount=99, reason="A start")
    moves = [
        ("raise", {"trait": "resource", "name": "health"}),
        ("raise", {"trait": "skill", "name": "Dodge"}),
        ("activate", {"power": "Bolt"}),
        ("brew", {"remedy": "healing", "successes": 1}),
        ("answer", {"question": "goal", "times": 2}),
    ]
    phone, history = gm.phone("Kit"), []
    for place, (move, fields) in enumerate(chance.sample(moves, len(moves))):
        history.append(phone.shown)
        phone.do(move, character=kit, **fields)
        if place <= seed:
            phone.sync()
    for earlier in reversed(history):
        phone.undo()
        assert phone.shown == earlier
        if chance.random() < 0.3:
            phone.sync()
            assert phone.shown == earlier


def test_a_runner_who_undoes_a_synced_roll_can_roll_again_offline():
    gm = Track()
    gm.act("declare", "Wren", manoeuvre={"difficulty": 6})
    phone = gm.phone("Ash")
    phone.do("answer", character=gm.ids["Ash"], total=-4)
    phone.sync()
    phone.undo()
    phone.do("answer", character=gm.ids["Ash"], total=4)
    phone.sync()
    gm.do("run_exchange")
    assert gm.stress["Ash"] == 10


def test_a_hero_who_undoes_a_synced_action_has_it_back_offline():
    gm = WarParty()
    kit = gm.hero()
    gm.fight(kit, gm.foe())
    phone = gm.phone("Kit")
    before = phone.shown
    phone.do("take_action", character=kit, action="step")
    phone.sync()
    assert phone.shown != before
    phone.undo()
    assert phone.shown == before


def test_a_view_from_the_first_release_still_lets_a_phone_undo():
    gm = Party()
    kit = gm.add()
    phone = gm.phone("Kit")
    phone.do("roll", character=kit, talent="soul")
    phone.sync()
    phone.view = json.loads(json.dumps(phone.view))
    del phone.play["ways_back"], phone.play["known"]["steps"]
    phone.undo()
    assert phone.play["journal"][0]["undone"]
