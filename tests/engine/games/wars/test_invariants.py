"""Whatever buttons are pressed, in whatever order."""

import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tests.engine.games.wars.rabble import press_something
from tests.support.table import Table, every_view, from_scratch
from webapp.engine import records
from webapp.engine.games.wars.ruleset import RULES
from webapp.engine.play import commands
from webapp.engine.records.errors import Refusal
from webapp.engine.show.view import view_for
from webapp.scenarios import hermon_gate


@pytest.mark.parametrize("seed", range(2))
def test_a_random_evening_keeps_its_invariants_and_replays_the_same(seed):
    table, random = Table("wars", seed=seed), Random(seed)
    game = hermon_gate.stage(table.moment())
    secret, start = game.founding.secret, len(game.log.events)
    for step in range(200):
        command = {**press_something(game.world, random), "overrule": random.random() < 0.4}
        if step % 25 == 24:
            command = {"type": "void", "target": game.world.journal[-1].id}
        with suppress(Refusal):
            game.add(commands.decide(game, secret, "0" * 16, command, table.moment()))
        for one in game.world.actors():
            assert one.hp is None or (one.hp > 0) == (one.figure.health == "up")
            assert (one.figure.dying > 0) == (one.figure.health == "dying")
        if step % 20 == 0:
            every_view(game)
    assert len(game.log.events) > start + 200
    assert game.clashes() == []

    lines = [event.line for event in game.log.events]
    late = from_scratch(lines[:start])
    for line in random.sample(lines[start:], len(lines) - start):
        late.receive([line])
        late.threads.catch_up()
    assert every_view(late) == every_view(game) == every_view(from_scratch(lines))

    for seat in game.access.seats.values():
        known = RULES.share(game.world, seat)
        assert RULES.share(known, seat) == known
        assert records.restore(type(known), records.dump(known)) == known


def test_every_screen_still_opens_whatever_earlier_move_is_undone():
    table, random = Table("wars"), Random(7)
    game = hermon_gate.stage(table.moment())

    def do(command):
        with suppress(Refusal):
            secret = game.founding.secret
            game.add(commands.decide(game, secret, "0" * 16, command, table.moment()))

    for _ in range(40):
        do({**press_something(game.world, random), "overrule": True})
    do({"type": "attempt", "character": game.world.fight.current, "action": "stride"})
    for event in list(game.log.events):
        if not getattr(event.fact, "follows", True):
            do({"type": "void", "target": event.id})
            for seat in list(game.access.seats.values())[:2]:
                assert view_for(game, seat, 0).play.shown.day == 1
            do({"type": "void", "target": game.log.events[-1].id})
    assert game.clashes() == []


def test_every_rule_is_named_by_a_test():
    sources = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    named = "".join(re.findall(r"def test_rules?((?:_\d+)+)_", sources))
    assert set(map(int, named.split("_")[1:])) == set(range(1, 88))
