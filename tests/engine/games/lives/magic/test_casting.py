"""Magic: the day's stones, the wait, retries, burnout, backdating, and two GMs apart."""

import pytest

from tests.engine.games.lives.park import Park
from webapp.engine.records.errors import Refusal


@pytest.fixture
def park():
    return Park("Ed")


def fail(park, times):
    return [park.cast("Ed", "neutral"), *(park.retry("Ed", "neutral") for _ in range(times - 1))]


def test_a_player_cannot_cast_alone(park):
    with pytest.raises(Refusal, match="no command 'cast'"):
        park.cast("Ed", "own", gm=park["Ed"])


def test_each_element_has_two_bad_days():
    bad_days = {
        "Earth": ["Wednesday", "Friday"],
        "Fire": ["Monday", "Friday"],
        "Air": ["Monday", "Thursday"],
        "Water": ["Tuesday", "Thursday"],
        "Moon": ["Tuesday", "Wednesday"],
    }
    week = ["Friday", "Saturday", "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday"]
    park = Park("Ed")
    for element, days in bad_days.items():
        park.enrol(element, 12, element)
        added = [
            park.plan(element, stones=0, at=park.at(n * 24 * 60)).bag.neutral for n in range(7)
        ]
        assert added == [2 * (day in days) for day in week]


@pytest.mark.parametrize(("hours", "neutral"), [(10, 8), (11, 6), (-13, 8), (-14, 6)])
def test_the_weekday_is_the_parks_own(park, hours, neutral):
    park.utc_offset = hours * 60  # It is 13:00 on a Friday at Greenwich.
    assert park.plan("Ed").bag.neutral == neutral


def test_the_spells_element_picks_the_bad_day(park):
    park.enrol("Odd", 12, "Earth", lives=[{"spells": [{"name": "Mist", "element": "Water"}]}])
    assert park.plan("Odd", spell="mist").bag.neutral == 6


@pytest.mark.parametrize("stone", ["own", "neutral"])
def test_success_and_failure_both_start_the_half_hour(park, stone):
    park.cast("Ed", stone)
    assert park.times("Ed").next_magic == park.at(30)
    park.wait(29)
    assert park.plan("Ed").warnings == ("Ed has 1 min left to wait.",)
    park.wait(1)
    assert (park.plan("Ed").warnings, park.times("Ed").next_magic) == ((), None)


def test_the_wait_is_a_setting():
    park = Park("Ed", magic_minutes=10)
    assert park.cast("Ed", "own").fact.wait_until == park.at(10)


def test_the_gm_is_warned_and_never_refused(park):
    fail(park, 3)
    park.gm.play("inflict_harm", character=park.ids["Ed"])
    assert park.cast("Ed", "own", spell="Fireball").fact.despite == (
        "Ed is burnt out, and has no magic left this game.",
        "Ed is out of action.",
        "Fireball is not on Ed's sheet.",
    )


def test_a_retry_uses_the_same_bag_and_restarts_the_wait(park):
    first = park.cast("Ed", "neutral", adjustment=1).fact
    park.gm.play("edit_settings", changes={"weekday": "sunday"})
    park.wait(1)
    again = park.retry("Ed", "own").fact
    assert (again.spell, again.own, again.neutral, again.attempt) == (first.spell, 12, 9, 2)
    assert park.times("Ed").next_magic == park.at(31)
    with pytest.raises(Refusal, match="no failed spell"):
        park.retry("Ed", "own")


def test_the_third_try_warns_of_a_two_in_five_chance_of_burnout(park):
    park.cast("Ed", "neutral")
    assert not park.gm.preview("retry", character=park.ids["Ed"]).risks_burnout
    park.retry("Ed", "neutral")
    plan = park.gm.preview("retry", character=park.ids["Ed"])
    assert (plan.risks_burnout, 1 - plan.bag.chance) == (True, pytest.approx(0.4))
    park.retry("Ed", "own")
    assert not park.member("Ed").magic.burnt_out


def test_three_failures_in_a_row_end_magic_but_leave_ka(park):
    fail(park, 3)
    ed = park.persona("Ed")
    assert (ed.burnt_out, ed.sheet.ka, park.member("Ed").magic.can_retry) == (True, 12, False)
    assert park.gm.told()[-1].endswith("try 3: 12 in 20. Burnt out")


@pytest.mark.parametrize("third", [Park.cast, Park.retry])
@pytest.mark.parametrize("add_up", [False, True])
def test_waiting_resets_the_count_unless_failures_add_up(third, add_up):
    park = Park("Ed", failures_add_up=add_up)
    fail(park, 2)
    park.wait(30)
    third(park, "Ed", "neutral")
    assert park.member("Ed").magic.burnt_out == add_up


def test_burnout_still_happens_in_a_game_with_no_wait():
    park = Park("Ed", magic_minutes=0)
    fail(park, 3)
    assert park.member("Ed").magic.burnt_out


@pytest.mark.parametrize("free", [False, True])
def test_ka_vision_is_open_to_all_and_counts_in_full_unless_it_is_free(free):
    park = Park("Ed", ka_vision_is_free=free)
    assert park.cast("Ed", "neutral", spell="ka vision").fact.despite == ()
    park.retry("Ed", "neutral")
    park.retry("Ed", "neutral")
    magic = park.member("Ed").magic
    assert (magic.wait_until, magic.burnt_out) == ((None, False) if free else (park.at(30), True))


def test_a_spell_that_waited_for_a_gm_is_backdated_with_its_retries(park):
    (call,) = park["Ed"].play("need_gm", why="A spell")
    park.wait(13)
    park.sync()
    (waiting,) = park.member("Ed").calls
    park.cast("Ed", "neutral", at=waiting.at)
    park.retry("Ed", "own")
    park.gm.play("answer_call", character=park.ids["Ed"], call=call.id)
    assert (park.member("Ed").magic.wait_until, park.member("Ed").calls) == (park.at(30), ())


def test_the_wait_runs_on_through_a_knockout_and_a_pause(park):
    park.cast("Ed", "own")
    park["Ed"].play("note_loss", fates=["knocked_out"])
    park["Ed"].play("pause")
    park.wait(10)
    park["Ed"].play("resume")
    assert park.times("Ed").next_magic == park.at(30)


def test_voiding_a_draw_takes_its_retries_but_not_their_numbers(park):
    first, *_ = fail(park, 3)
    park.gm.play("void", target=first.id)
    magic = park.member("Ed").magic
    assert (magic.burnt_out, magic.wait_until) == (False, None)
    assert park.cast("Ed", "own").fact.number == 4


def test_a_gm_may_lift_burnout_and_the_wait(park):
    fail(park, 3)
    park.gm.play("set_magic", character=park.ids["Ed"], reason="A new day")
    assert park.plan("Ed").warnings == ()
    assert park.gm.told()[-1] == "A GM ruled that Ed may cast again: A new day"


def test_a_voided_override_does_not_make_one_gm_clash_with_herself(park):
    park.cast("Ed", "own")
    (lifted,) = park.gm.play("set_magic", character=park.ids["Ed"])
    park.wait(1)
    park.cast("Ed", "own")
    park.gm.play("void", target=lifted.id)
    assert park.gm.clashes() == []


def cast_with_both_gms(park, minutes_apart, **second):
    park.cast("Ed", "own", gm=park["Noor"])
    park["Noor"].play("edit_settings", changes={"stop_word": "Lantern"})
    park.wait(minutes_apart)
    park.cast("Ed", "own", **second)
    park.sync()


def test_when_two_gms_allow_a_spell_each_both_stand_and_the_later_wait_applies(park):
    cast_with_both_gms(park, 14)
    assert park.member("Ed").magic.wait_until == park.at(44)
    assert park.gm.clashes() == ["Two GMs kept Ed's magic apart. The later wait applies."]


def test_spells_with_two_gms_do_not_clash_if_the_wait_was_kept(park):
    cast_with_both_gms(park, 30)
    assert park.gm.clashes() == []


def test_free_ka_vision_with_another_gm_is_no_clash():
    park = Park("Ed", ka_vision_is_free=True)
    cast_with_both_gms(park, 14, spell="Ka vision")
    assert park.gm.clashes() == []


@pytest.mark.parametrize("seed", range(4))  # The seed decides which draw sorts first.
def test_an_override_made_after_the_gms_have_met_has_seen_both_spells(seed):
    park = Park("Ed", seed=seed)
    cast_with_both_gms(park, 14)
    before = park.gm.clashes()
    park.wait(1)
    park.gm.play("set_magic", character=park.ids["Ed"])
    assert (park.gm.clashes(), park.member("Ed").magic.wait_until) == (before, None)


@pytest.mark.parametrize(("minutes", "waits"), [(-1, False), (1, True)])
def test_an_override_outlasts_only_the_unseen_spells_before_it(park, minutes, waits):
    park.cast("Ed", "own", gm=park["Noor"], at=park.at(minutes))
    park.gm.play("set_magic", character=park.ids["Ed"])
    park.sync()
    assert bool(park.member("Ed").magic.wait_until) == waits


def test_a_skill_question_draws_nothing_and_its_answer_reaches_the_asker(park):
    park.below = None
    asked = {"skill": "Numerology", "question": "Why 7?", "answer": "The sundial"}
    park.gm.play("answer_question", character=park.ids["Ed"], **asked)
    del park.below
    assert park.persona("Ed").deeds[0].data.answer == "The sundial"
    assert park.gm.told()[-1] == "Ed asked, with Numerology: Why 7?"
