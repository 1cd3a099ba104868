"""Making characters: each broken rule is a warning, and none stops the GM."""

import pytest

from tests.engine.games.lives.park import Park
from webapp.engine.records.errors import Refusal
from webapp.scenarios import museum_door


def life(skills=("Knots", "Law"), **second_spell):
    spell = {"name": "Mist", "discipline": "Sorcery", "element": "Water"}
    return {"era": "Crete", "skills": list(skills), "spells": [spell, spell | second_spell]}


UNA = {"name": "Una", "ka": 12, "element": "Water", "metamorphosis": "Undine", "tribe": 11}
UNA |= {"colour": "Blue", "lives": [life()]}


def warnings(park, npc=False, **changes):
    return park.gm.preview("create_character", sheet=UNA | changes, dossier={"npc": npc})[
        "warnings"
    ]


@pytest.mark.parametrize("changes", [{}, {"ka": 10}, {"ka": 18}, {"element": " water "}])
def test_a_lawful_sheet_draws_no_warning(changes):
    assert warnings(Park("Ed"), **changes) == ()


BROKEN = {
    "Ka 9 is outside the usual 10 to 18": {"ka": 9},
    "Ka 19 is outside the usual 10 to 18": {"ka": 19},
    "No metamorphosis": {"metamorphosis": ""},
    "Djinn is not a metamorphosis of Water": {"metamorphosis": "Djinn"},
    "No tribe": {"tribe": None},
    "no past life": {"lives": []},
    "should give 2 skills, and gives 1": {"lives": [life(["Law"])]},
    "should give 2 skills, and gives 3": {"lives": [life(["Law", "Knots", "Runes"])]},
    "should give 2 spells, and gives 0": {"lives": [life() | {"spells": []}]},
    "one discipline": {"lives": [life(), life(discipline="Alchemy")]},
    "not of the character's own element": {"lives": [life(element="Fire")]},
    "Ed already has green stones": {"colour": "green"},
    "No stone colour": {"colour": ""},
    "kept for magic draws": {"colour": "Clear"},
    "Another character is called Ed": {"name": "ED"},
}


@pytest.mark.parametrize("words", BROKEN)
def test_a_broken_rule_is_warned_of_and_logged_but_allowed(words):
    park = Park("Ed")
    (warning,) = warnings(park, **BROKEN[words])
    assert words in warning
    park.gm.play("create_character", sheet=UNA | BROKEN[words])
    assert park.gm.view().cast[-1].warnings == (warning,)
    assert park.gm.desk().timeline[0].line.working == (f"Allowed despite: {warning}",)


def test_the_texts_six_tribes_are_closed_and_so_is_the_tarots_moon():
    park = Park("Ed")
    closed = [tribe for tribe in range(22) if warnings(park, tribe=tribe)]
    assert closed == [0, 12, 13, 15, 17, 18, 21]
    assert warnings(park, tribe=13) == ("Tribe 13 (Unnamed) is closed to players.",)


def test_the_gm_may_open_a_tribe_and_add_an_element():
    elements = [{"name": "Water", "metamorphoses": ["Kelpie"]}]
    park = Park("Ed", closed_tribes=[0], elements=elements)
    assert warnings(park, tribe=17, metamorphosis="Kelpie") == ()
    assert "No element of this game is chosen." in warnings(park, element="Fire")


def test_moon_is_a_lawful_element_and_tribes_may_be_shared():
    park = Park("Ed")
    park.enrol("Gus", 15, tribe=11)
    lives = [life() | {"spells": [{"name": "Wane"}, {"name": "Wax"}]}]
    assert warnings(park, element="Moon", metamorphosis="Serpent", lives=lives) == ()


def test_an_npc_needs_only_a_name_and_colour_of_its_own():
    park = Park("Ed")
    assert warnings(park, npc=True, ka=40, tribe=0, lives=[]) == ()
    assert len(warnings(park, npc=True, colour="Green")) == 1


def test_a_skill_from_two_lives_counts_once():
    park = Park("Ed")
    park.enrol("Una", 12, lives=[life(), life(["law", "Runes"])])
    assert [skill.lower() for skill in park.member("Una").skills] == ["knots", "law", "runes"]


@pytest.mark.parametrize("ka", [0, -1, "abc", "12", 1_000_000, 12.5, True, None])
def test_an_impossible_ka_is_refused_in_plain_words(ka):
    park = Park("Ed")
    with pytest.raises(Refusal, match=r"^Ka must be a whole number from 1 to 100,000\.$"):
        park.gm.play("create_character", sheet=UNA | {"ka": ka}, invite=True)
    assert len(park.gm.desk().seats) == 2


def test_the_demos_cast_breaks_no_rule():
    game = museum_door.stage(Park("Ed").moment())
    cast = game.ruleset.view(game.world, next(iter(game.access.seats.values()))).cast
    assert len(cast) == 7
    assert [member.warnings for member in cast] == [()] * 7


def test_two_gms_who_edit_different_fields_do_not_clash():
    park = Park("Ed")
    park["Noor"].play("edit_character", character=park.ids["Ed"], sheet={"ka": 13, "stasis": "A"})
    park.gm.play("edit_character", character=park.ids["Ed"], sheet={"ka": 13, "colour": "Sky"})
    park.sync()
    sheet = park.member("Ed").sheet
    assert (sheet.ka, sheet.stasis, sheet.colour, park.gm.clashes()) == (13, "A", "Sky", [])


EDITS = {
    "settings": lambda park, word: ("edit_settings", {"changes": {"stop_word": word}}),
    "sheet": lambda park, word: (
        "edit_character",
        {"character": park.ids["Ed"], "sheet": {"stasis": word}},
    ),
    "dossier": lambda park, word: (
        "edit_character",
        {"character": park.ids["Ed"], "dossier": {"notes": word}},
    ),
    "item": lambda park, word: ("edit_item", {"item": park.ids["Key"], "changes": {"text": word}}),
}


@pytest.fixture(params=EDITS)
def editing(request):
    park = Park("Ed")
    park.ids["Key"] = park.item("Key")

    def edit(gm, word):
        command, fields = EDITS[request.param](park, word)
        return gm.play(command, **fields)[0]

    return park, edit


def test_two_gms_who_edit_one_field_clash_until_one_rules(editing):
    park, edit = editing
    edit(park["Noor"], "one")
    edit(park.gm, "two")
    park.sync()
    (clash,) = park.gm.desk().clashes
    assert "without knowing of each other" in clash.text
    park.gm.play("settle_clash", clash=clash.id)
    assert park.gm.clashes() == []


def test_voiding_an_edit_does_not_set_its_neighbours_against_each_other(editing):
    park, edit = editing
    edits = [edit(park.gm, word) for word in ("one", "two", "three", "four")]
    for middle in edits[1:3]:
        park.gm.play("void", target=middle.id)
    assert park.gm.clashes() == []
