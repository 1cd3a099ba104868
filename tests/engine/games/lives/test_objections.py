"""What cannot have happened draws an objection, which a GM may overrule."""

import pytest

from tests.engine.games.lives.hunting import Hunt
from tests.engine.games.lives.park import SPELL
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


@pytest.fixture
def park():
    return Hunt()


def backdatable(park, command):
    ed, una = park.ids["Ed"], park.ids["Una"]
    return {
        "cast": {"character": ed, "spell": SPELL, "stones": 6},
        "inflict_harm": {"character": ed},
        "record_challenge": {"attacker": ed, "defender": una, "winner": "attacker"},
    }[command]


def objects(park, words, command, **fields):
    with pytest.raises(Objection, match=words) as objection:
        park.gm.play(command, **fields)
    first, *_ = park.gm.play(command, **fields, overrule=True)
    assert f"A GM overruled this: {objection.value}" in park.gm.told()
    park.gm.play("void", target=first.id)


@pytest.mark.parametrize("command", ["cast", "inflict_harm", "record_challenge"])
def test_backdating_to_the_future_or_to_an_earlier_game(park, command):
    fields = backdatable(park, command)
    objects(
        park, "The time to backdate to is 20 min in the future", command, **fields, at=park.at(20)
    )
    park.gm.play("begin_next_game")
    park.wait(10)
    objects(park, "before this game began", command, **fields, at=park.at(-1))
    park.gm.play(command, **fields, at=park.at(1))


def test_a_spells_preview_says_so_before_the_device_is_handed_over(park):
    plan = park.plan("Ed", spell="Call", at=park.at(20))
    assert plan.warnings == ("The time to backdate to is 20 min in the future.",)


def test_a_game_that_ends_before_it_starts(park):
    park.gm.play("start_hunt")
    objects(park, "Game ends is not after", "edit_settings", changes={"ends_at": park.at(-5)})


def test_a_timer_that_ends_before_it_began(park):
    ed = park.ids["Ed"]
    (harm,) = park.gm.play("inflict_harm", character=ed)
    objects(park, "Free at is before", "retime_harm", character=ed, harm=harm.id, until=park.at(-9))


def test_the_destroyed_neither_fight_nor_suffer_unless_it_was_earlier(park):
    park.wait(10)
    park.gm.play("inflict_harm", character=park.ids["Ed"], kind="destroyed")
    for command in ("inflict_harm", "record_challenge"):
        objects(park, "Ed is destroyed", command, **backdatable(park, command))
        park.gm.play(command, **backdatable(park, command), at=park.at(1))


def test_more_skills_than_the_sheet_has(park):
    fields = backdatable(park, "record_challenge")
    objects(
        park,
        "Defender's skills is 3, but Una has 2",
        "record_challenge",
        **fields,
        defender_skills=3,
    )


def test_a_neutral_stone_from_a_bag_with_none(park):
    fields = backdatable(park, "cast") | {"stones": 0, "adjustment": -2, "entered": "neutral"}
    objects(park, "no neutral stone", "cast", **fields)


def test_a_player_cannot_have_needed_a_gm_in_the_future(park):
    with pytest.raises(Refusal, match="needed a GM is in the future"):
        park["Ed"].play("need_gm", at=park.at(20))


def test_a_command_that_all_games_share_has_nothing_to_preview(park):
    with pytest.raises(Refusal, match="nothing to preview"):
        park["Ed"].preview("void", target=park.ids["Ed"])
