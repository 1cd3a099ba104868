"""All that a game gets from the contract with no code of its own."""

import json
import random

import pytest

from tests.fifth_game.engine.ruleset import JAR
from tests.support.evening import Tablet
from tests.support.table import every_view, from_scratch
from webapp.engine.hosts.registry import RULESETS
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


@pytest.fixture
def gm(monkeypatch):
    """With 6 + 6 + 5 stones in the jar, and two guessers."""
    monkeypatch.setitem(RULESETS, JAR.name, JAR)
    gm = Tablet(JAR.name)
    for name in ("Ana", "Ben"):
        gm.do("add_guesser", name=name)
    gm.do("fill", faces=[6, 6, 5])
    return gm


def guesses(phone, stones):
    (own,) = phone.shown["guessers"]
    return phone.do("guess", character=own["id"], stones=stones)


def test_phones_play_offline_and_the_nearest_wins(gm):
    ana, ben = gm.phone("Ana"), gm.phone("Ben")
    guesses(ana, 15)
    guesses(ben, 18)
    assert ana.said[0] == "Ana guesses 15."
    for phone in (ben, ana):
        phone.sync()
    gm.do("open")
    ana.sync()
    assert ana.said[0] == "The jar held 17. Nearest: Ben."


def test_a_phone_holds_neither_the_jar_nor_anothers_guess(gm):
    ana = gm.phone("Ana")
    guesses(ana, 15)
    ana.sync()

    def numbers(view):
        found = set()
        json.loads(json.dumps(view), parse_int=lambda number: found.add(int(number)))
        return found

    ben = gm.phone("Ben")
    assert numbers(gm.view) >= {15}
    assert {"You hide 17 stones.", "Ana guesses 15."} <= set(gm.said)
    assert numbers(ben.view).isdisjoint({15, 17})
    assert ben.said == ["Ben joins.", "Ana joins."]


def test_a_player_is_held_to_the_rules_and_a_gm_may_overrule(gm):
    ana, ben = gm.phone("Ana"), gm.phone("Ben")
    (hers,) = ana.shown["guessers"]
    with pytest.raises(Refusal, match="from 3 to 18"):
        guesses(ana, 19)
    with pytest.raises(Refusal, match="no such command"):
        ana.do("open")
    with pytest.raises(Refusal):
        ben.do("guess", character=hers["id"], stones=3)
    guesses(ana, 15)
    ana.sync()
    with pytest.raises(Objection, match="one guess"):
        gm.do("guess", character=hers["id"], stones=16)
    gm.do("guess", character=hers["id"], stones=16, overrule=True)
    assert gm.said[:2] == ["Ana guesses 16.", "Warning: Everyone has one guess."]


def test_undo_works_and_events_may_arrive_in_any_order(gm):
    ana = gm.phone("Ana")
    guesses(ana, 15)
    ana.undo()
    guesses(ana, 9)
    ana.sync()
    assert [one["guess"] for one in gm.shown["guessers"]] == [9, None]

    lines = [event.line for event in gm.game.log.events]
    random.Random(0).shuffle(lines)
    assert every_view(from_scratch(lines)) == every_view(gm.game)
