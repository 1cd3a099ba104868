"""Undoing, redoing and going on to the next game leave nothing behind, and lose nothing."""

import pytest

from tests.engine.games.lives.hunting import SHIPPED, Hunt
from tests.support.table import Table
from webapp.engine.games.lives.campaign.debrief import Revealed


@pytest.fixture
def hunt():
    return Hunt()


@pytest.mark.parametrize("between", [{"opens": "gm"}, {"opens": "words", "words": "Ivy"}])
def test_a_printed_tag_works_after_its_clue_is_switched_away_and_back(hunt, between):
    printed = hunt.clue(hunt.plaque).code
    hunt.write("clue", hunt.plaque, **between)
    assert hunt.clue(hunt.plaque).code == ""
    hunt.write("clue", hunt.plaque, opens="code")
    assert hunt["Ed"].play("open_clue", words=printed)[0].fact.name == "Plaque"


def test_a_printed_tag_works_after_an_undo_and_a_redo(hunt):
    (tagged,) = hunt.gm.play("write_clue", id=hunt.sundial, changes={"opens": "code"})
    hunt.gm.play("void", target=tagged.id)
    hunt.write("clue", hunt.sundial, opens="code")
    assert hunt.clue(hunt.sundial).code == tagged.fact.lock.code


def test_removing_a_clue_that_the_solution_needs_is_warned_of_before_and_after(hunt):
    hunt.gm.play("write_plot", changes={"needs": [hunt.sundial, hunt.plaque]})
    first = hunt.clue(hunt.sundial).first
    assert hunt.gm.preview("void", target=first).warnings == (
        "The solution needs “Sundial”.",
        "The solution could no longer be reached.",
    )
    hunt.gm.play("void", target=first)
    assert not hunt.mystery().solvability.solvable
    assert hunt.warnings()[0].startswith("The solution needs a clue that has been removed.")
    hunt.gm.play("write_plot", changes={"needs": [hunt.plaque]})
    assert hunt.mystery().solvability.solvable


def test_removing_the_only_way_to_the_solution_is_warned_of(hunt):
    unsolvable = "The solution could no longer be reached."
    assert hunt.gm.preview("void", target=hunt.clue(hunt.plaque).first).warnings == (
        "The printed tag of “Plaque” would open nothing.",
        unsolvable,
    )
    assert unsolvable in hunt.gm.preview("void", target=hunt.ids["Una"]).warnings
    assert hunt.gm.preview("void", target=hunt.ids["Phil"]).warnings == ()
    hunt.gm.play("void", target=hunt.ids["Una"])
    assert not hunt.mystery().solvability.solvable


def test_importing_again_after_an_undo_gives_the_same_seats_and_tags():
    gm = Table().gm

    def handed_out():
        play = gm.view()
        seats = [(seat.id, seat.invitation) for seat in gm.desk().seats]
        codes = [row.code for row in play.mystery.clues]
        return seats, [one.dossier.seat for one in play.cast], codes, len(play.items)

    root, *_ = gm.play("import", text=SHIPPED.read_text("utf-8"))
    before = handed_out()
    gm.play("void", target=root.id)
    assert (gm.view().cast, gm.view().items) == ((), ())
    gm.play("import", text=SHIPPED.read_text("utf-8"))
    assert handed_out() == before


def test_a_character_made_again_has_its_seat_back_unless_another_has_it(hunt):
    seats = {name: hunt.member(name).dossier.seat for name in ("Ed", "Una", "Phil")}
    for name in seats:
        hunt.gm.play("void", target=hunt.ids[name])
    hunt.gm.play("revoke", seat=seats["Una"])
    hunt.gm.play(
        "create_character", sheet={"name": "Gus", "ka": 9}, dossier={"seat": seats["Phil"]}
    )
    for name in seats:
        hunt.gm.play("create_character", sheet={"name": name, "ka": 9}, invite=True)
    now = {one.sheet.name: one.dossier.seat for one in hunt.gm.view().cast}
    assert [now[name] == seat for name, seat in seats.items()] == [True, True, False]
    assert all(seat.invitation for seat in hunt.gm.desk().seats)


def test_each_game_has_its_own_ticks_and_its_own_names_left_out(hunt):
    def ticks(game):
        truths = hunt.debrief("truths", game)
        return hunt.gm.preview("debrief", game=game).veiled, truths, hunt.debrief("missed", game)

    for section in hunt.gm.preview("debrief").sections:
        for line in section.lines:
            hunt.gm.play("reveal", subject=line.id, shown=True)
    # As the first release wrote it, with no game's number.
    hunt.gm.receive([hunt.gm.sign(Revealed(hunt.ids["Una"], shown=False))])
    hunt.wait(1)
    hunt.gm.play("begin_next_game", new_mystery=False)
    assert ticks(1) == ((hunt.ids["Una"],), ["Meet at four."], ["Nobody found it."] * 2)
    assert ticks(2) == ((), [], [])
    hunt.gm.play("reveal", subject=hunt.ids["Ed"], shown=False)
    hunt.gm.play("reveal", subject=hunt.ids["Una"], shown=True, game=1)
    assert (ticks(1)[0], ticks(2)[0]) == ((), (hunt.ids["Ed"],))


@pytest.mark.parametrize(
    ("review", "briefing"),
    [({}, ""), ({"briefing": "Anew"}, "Anew"), ({"new_mystery": False}, "Find the name")],
)
def test_the_briefing_goes_with_its_mystery(review, briefing):
    hunt = Hunt(briefing="Find the name")
    hunt.gm.play("begin_next_game", **review)
    assert hunt["Ed"].view().settings.briefing == briefing


def test_luck_that_rounds_to_nothing_has_no_sign(hunt):
    hunt.cast("Ed", "neutral", stones=386)  # 12 in 400, so 0.03 under the odds.
    assert hunt.debrief("luck") == ["Own stone in 0 of 1 draw, where the odds gave 0.0 (0.0)"]


def test_an_npc_is_counted_only_once_somebody_plays_it(hunt):
    npc = {"sheet": {"name": "Ghost", "ka": 9}, "dossier": {"npc": True}}
    hunt.gm.play("create_character", **npc)
    hunt.gm.play("import", text="Name,Ka,Element,NPC\nWarden,9,,yes\nSexton,9,,yes")
    assert hunt.gm.view().headcount.expected == 3
    hunt.gm.play("create_character", **npc, invite=True)
    assert hunt.gm.view().headcount.expected == 4
    hunt.ids |= {one.sheet.name: one.id for one in hunt.gm.view().cast}
    hunt.gm.play("mark_presence", character=hunt.ids["Warden"], presence="present")
    hunt["Sexton"].play("need_gm")
    hunt.sync()
    heads = hunt.gm.view().headcount
    assert (heads.present, heads.expected, len(heads.unplayed)) == (1, 5, 1)
