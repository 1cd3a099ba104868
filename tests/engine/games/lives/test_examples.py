"""The worked examples of the rule text and the house rules."""

import json
from collections import Counter
from pathlib import Path

import pytest

from tests.engine.games.lives.park import SPELL, Park, side

EXAMPLES = json.loads(Path(__file__).with_name("examples.json").read_text("utf-8"))


def each(kind):
    return pytest.mark.parametrize("example", EXAMPLES[kind], ids=lambda one: one["source"])


@each("challenges")
def test_every_stone_of_a_challenge_is_in_the_bag_and_equally_likely(example):
    park = Park("Ed", **example.get("settings", {}))
    bag = {
        "part": "onlooker",
        "opponent": example["attacker"],
        "lent_to": example["defender"],
        "allies": example.get("allies", []),
    }
    assert list(park["Ed"].preview("challenge", **bag).stones.counts) == example["stones"]

    picks = range(sum(example["stones"]))
    park.load(*picks)
    drawn = Counter(park["Ed"].play("challenge", **bag)[0].fact.stone for _ in picks)
    assert drawn == Counter(dict(enumerate(example["stones"])))


@each("magic")
def test_every_stone_of_a_magic_draw_is_in_the_bag_and_equally_likely(example):
    caster, own, neutral = example["caster"], example["own"], example["neutral"]
    park = Park(caster, **example.get("settings", {}))
    bag = park.plan(caster, **example["cast"]).bag
    assert (bag.own, bag.neutral, bag.chance) == (own, neutral, own / (own + neutral))

    picks = range(own + neutral)
    park.load(*picks)
    assert sum(park.cast(caster, None, **example["cast"]).fact.success for _ in picks) == own


def test_a_draw_picks_among_all_the_stones():
    park, asked = Park("Ed"), []
    phone = park["Ed"]
    park.below = lambda limit: asked.append(limit) or 0
    phone.play("challenge", opponent=side("Danny"), allies=[side("Sandy")])
    park.cast("Ed", None)
    assert asked == [16 + 12 + 7, 12 + 8]


def test_ed_drills_the_museum_door():
    park = Park("Ed")
    park.load(0)
    park.cast("Ed", None)
    line = park.gm.desk().timeline[0].line
    assert line.text == f"Ed cast {SPELL}: 12 in 20. Success"
    assert line.working == (
        "Own stones: 12",
        "Difficulty: +6",
        "Earth on a Friday: +2",
        "Magic draw 1",
    )


def test_danny_mugs_phil():
    park = Park("Danny", "Phil")
    coin = park.item("Coin", "Phil", "Warm")
    park.item("Letter", "Phil")
    phil, _ = park["Phil"], park["Danny"]
    park.wait(1)
    park.load(0)
    (drawn,) = phil.play("challenge", opponent=side("Danny"), skills=1)
    phil.play("settle", challenge=drawn.id, fates=["knocked_out"], looted=[coin])
    park.sync()

    assert park.held_until("Phil") == {"knocked_out": park.at(6)}
    assert (park.pockets("Phil"), park.pockets("Danny")) == ([("Letter", "")], [("Coin", "Warm")])
    assert park.gm.told()[-4:] == [
        "Danny challenged Phil: 14 against 14. Danny's stone came out",
        "Danny won. Phil was knocked out and looted",
        "Phil is knocked out",
        "Phil lost “Coin” to Danny",
    ]
    assert park.gm.clashes() == []


def test_sandy_betrays_una():
    park = Park("Danny", "Una", "Sandy")
    una = park["Una"]
    park.load(12 + 16)
    sandy = side("Sandy", promise="attacker")
    (drawn,) = una.play("challenge", part="attacker", opponent=side("Danny"), allies=[sandy])
    una.play("choose_winner", challenge=drawn.id, winner="defender")
    una.play("settle", challenge=drawn.id, fates=["bound"])
    park.sync()

    assert park.held_until("Una") == {"bound": park.at(5)}
    assert park.held_until("Sandy") == {}
    assert park.gm.told()[-4:] == [
        "Una challenged Danny: 12 against 16, with 7 from Sandy. Sandy's stone came out",
        "Sandy chose Danny, having promised to help Una",
        "Danny won. Una was bound",
        "Una is bound",
    ]


def test_teds_five_real_minutes_count_as_thirty():
    park = Park("Sol", "Ted")
    drawn = park.challenge("Sol", "Ted", winner="Sol")
    park["Ted"].play("settle", challenge=drawn.id, fates=["knocked_out"])
    park.gm.play("rule_story", character=park.ids["Ted"], minutes=30, ruling="Missed it")
    park.sync()

    assert park.held_until("Ted") == {"knocked_out": park.at(5)}
    park.wait(5)
    assert park.held_until("Ted") == {}
    assert "In the story, Ted was out for 30 minutes: Missed it" in park.gm.told()
