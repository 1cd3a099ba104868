"""A void takes its target, and all that descends from it."""

from itertools import permutations

import pytest

from tests.engine.tally import Damaged
from tests.support.table import from_scratch
from webapp.engine.log.facts import EventVoided
from webapp.engine.records.errors import Refusal


def test_a_void_takes_its_targets_descendants_whichever_arrives_first(tally):
    kit = tally.invite("Kit")
    start, lines, causes = kit.lines, [], []
    for amount in (1, 2, 4):
        lines.append(kit.sign(Damaged(amount, {"health": ()}), *causes[-1:]))
        causes.append(kit.receive(lines[-1:])[0].id)
    lines.append(tally.gm.sign(EventVoided(causes[1], "")))
    for order in permutations(lines):
        game = from_scratch(start)
        for line in order:
            game.receive([line])
            game.replay.state()  # So that the next line is a late one.
        assert game.world.hero.value.health == 19


def test_voiding_a_void_restores_and_so_on(tally):
    (last,) = tally.gm.play("hurt", by=5)
    for health in (20, 15, 20, 15):
        (last,) = tally.gm.play("void", target=last.id)
        assert tally.gm.view().health == health


def test_an_event_is_void_while_any_void_of_it_stands(tally):
    gm = tally.gm
    (damage,) = gm.play("hurt", by=5)
    voids = [gm.play("void", target=damage.id, reason="A slip")[0] for _ in range(2)]
    gm.play("void", target=voids[0].id)
    assert gm.view().health == 20
    gm.play("void", target=voids[1].id)
    assert gm.view().health == 15
    assert gm.told()[1:] == ["damaged", "Voided: A slip", "Voided: A slip", "Restored", "Restored"]


def test_a_player_can_void_only_their_own(tally):
    (damage,) = tally.gm.play("hurt", by=5)
    kit = tally.invite("Kit")
    with pytest.raises(Refusal, match="something of your own"):
        kit.play("void", target=damage.id)
    tally.gm.receive([kit.sign(EventVoided(damage.id, ""))])
    assert tally.gm.view().health == 15
