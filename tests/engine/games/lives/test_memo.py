"""What a survey keeps from the last never shows, and the desk's view leaves out only history."""

from random import Random

import pytest

from tests.engine.games.lives.park import Park
from tests.engine.games.lives.test_convergence import day_in_the_park
from tests.support.table import every_view
from webapp.engine.hosts.registry import game_founded_in
from webapp.engine.play.game import Game
from webapp.engine.show.view import view_for


def afresh(game):
    other = Game(game.id, game.ruleset)
    other.add(game.log.events)
    return other


@pytest.mark.parametrize("seed", [0, 1])
def test_after_each_event_a_game_shows_what_a_fresh_one_would(seed):
    # As they reached one of the GMs, so that many are late.
    lines = [
        event.line for event in Random(seed).choice(day_in_the_park(seed)[:2]).game.log.arrivals
    ]
    game = game_founded_in(lines)
    for line in lines:
        game.receive([line])
        if game.access.founding:
            assert every_view(game) == every_view(afresh(game))


@pytest.mark.parametrize(
    "sheet", [{"name": "Eddie"}, {"colour": "Sky"}, {"ka": 9}, {"human": True}, {"lives": []}]
)
def test_an_edit_of_a_sheet_reaches_all_that_was_kept(sheet):
    park = Park("Ed", "Danny")
    opponent = {"colour": "Green", "ka": 12}
    attack = {"part": "attacker", "orichalka": True, "entered": 0}
    drawn, *_ = park["Danny"].play("challenge", opponent=opponent, **attack)
    park["Danny"].play("settle", challenge=drawn.id, fates=["destroyed"], confirmed=True)
    park.sync()
    every_view(park.gm.game)
    park.gm.play("edit_character", character=park.ids["Ed"], sheet=sheet)
    assert every_view(park.gm.game) == every_view(afresh(park.gm.game))


def test_only_a_record_of_a_challenge_has_the_records_paired_again():
    park = Park("Ed", "Danny")
    ed, scenes = park.ids["Ed"], park.gm.game.world.scenes
    park.cast("Ed", "own")
    park.item("Coin", "Ed")
    park.gm.play("inflict_harm", character=ed)
    park.gm.play("edit_character", character=ed, dossier={"notes": "Limps"})
    assert park.gm.game.world.scenes is scenes
    park.gm.play("record_challenge", attacker=park.ids["Danny"], defender=ed, winner="defender")
    assert park.gm.game.world.scenes is not scenes


def test_the_desks_view_leaves_out_history_which_can_still_be_read():
    park = Park("Ed", "Danny")
    coin = park.item("Coin", "Ed")
    park.gm.play("place_item", item=coin, holder=park.ids["Danny"])
    for kind in ("hurt", "bound"):  # Until minutes 5 and 15.
        park.gm.play("inflict_harm", character=park.ids["Ed"], kind=kind)
        park.wait(10)

    def shown(since):
        play = view_for(park.gm.game, park.gm.seat, since=since).play
        return [one.kind for one in play.cast[0].conditions], len(play.items[0].trail)

    assert shown(None) == (["hurt", "bound"], 2)
    assert shown(park.at(4)) == (["hurt", "bound"], 1)
    assert shown(park.at(5)) == (["bound"], 1)
    holders = [step.holder for step in park.gm.preview("read_trail", item=coin)]
    assert holders == [park.ids["Ed"], park.ids["Danny"]]
