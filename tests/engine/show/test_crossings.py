"""Two people set one field apart. The clash and the timeline say who set what, and what stands."""

import re
from random import Random

import pytest

from tests.engine.games.lives.park import Park
from tests.support.table import Table, every_view, from_scratch, meet

# For each game: how a character is made and edited, and a number on its sheet.
GAMES = {
    "lives": ("create_character", {"ka": 12}, "edit_character", "sheet", "ka", "Ka"),
    "pool": ("create_character", {}, "set_vitals", "changes", "herbs", "herbs"),
    "wars": ("enlist", {}, "edit_sheet", "changes", "level", "level"),
    "chase": ("create_runner", {}, "edit_runner", "changes", "name", "name"),
}


def set_ka(park, gm, ka, **more):
    park.wait(1)
    return gm.play("edit_character", character=park.ids["Ed"], sheet={"ka": ka, **more})[0]


def get_ahead(gm):
    """Its next event then sorts after the other GM's next, whichever is made first."""
    gm.play("invite", name="Someone")


@pytest.fixture
def crossed():
    park = Park("Ed")
    noor = park["Noor"]
    get_ahead(park.gm)
    set_ka(park, park.gm, 13)
    set_ka(park, noor, 15)
    park.sync()
    return park


def test_the_timeline_and_the_clash_agree_with_the_sheet(crossed):
    assert crossed.member("Ed").sheet.ka == 13
    assert crossed.gm.told()[-1] == "Ed: Noor set Ka to 15, but Mara set Ka to 13, which stands"
    assert crossed.gm.clashes() == [
        "Two GMs changed Ed without knowing of each other. Noor set Ka to 15. "
        "Mara set Ka to 13, which stands."
    ]


@pytest.mark.parametrize(("label", "ka"), [("Keep 13", 13), ("Use 15", 15)])
def test_either_value_is_one_command_away(crossed, label, ka):
    (clash,) = crossed.gm.desk().clashes
    command = dict(next(one.command for one in clash.choices if one.label == label))
    crossed.gm.play(command.pop("type"), **command)
    assert (crossed.member("Ed").sheet.ka, crossed.gm.clashes()) == (ka, [])
    newest = next(text for text in reversed(crossed.gm.told()) if "Ka" in text)
    assert newest.endswith({13: "13, which stands", 15: "Ka is now 15"}[ka])


def test_a_clash_says_when_the_field_has_been_set_again(crossed):
    set_ka(crossed, crossed["Noor"], 17)
    (clash,) = crossed["Noor"].desk().clashes
    assert clash.text.endswith("Mara set Ka to 13. Then Noor set Ka to 17, which stands.")
    assert [one.label for one in clash.choices] == ["Keep 17"]


def test_the_other_value_is_not_offered_at_the_cost_of_another_field():
    park = Park("Ed")
    noor = park["Noor"]
    get_ahead(park.gm)
    set_ka(park, park.gm, 13, stasis="A ring")
    set_ka(park, noor, 15)
    park.sync()
    assert [one.label for one in park.gm.desk().clashes[0].choices] == ["Keep 13"]


@pytest.mark.parametrize("seed", range(25))
def test_the_newest_line_ends_with_the_sheets_ka_whatever_the_clocks_and_meetings(seed):
    random, park = Random(seed), Park("Ed")
    gms = [park.gm, park["Noor"], park.invite("Olu", "gm")]
    for gm in gms:
        gm.skew = random.choice([0, 0, 600_000])
    for ka in range(20, 20 + random.randint(2, 7)):
        set_ka(park, random.choice(gms), ka)
        if random.random() < 0.4:
            meet(*random.sample(gms, 2))
    meet(*gms)
    newest = next(text for text in reversed(park.gm.told()) if "Ka " in text)
    assert int(re.findall(r"\d+", newest)[-1]) == park.member("Ed").sheet.ka
    assert every_view(park.gm.game) == every_view(from_scratch(park.gm.lines))


@pytest.mark.parametrize("ruleset", GAMES)
def test_every_game_names_both_gms_and_both_values(ruleset):
    create, sheet, edit, part, field, word = GAMES[ruleset]
    first, second, said = ("Al", "Bo", "“{}”") if field == "name" else (2, 3, "{}")
    table = Table(ruleset)
    who = table.gm.play(create, sheet={"name": "Ed", **sheet})[-1].id
    mara, noor = table.gm, table.invite("Noor", "gm")
    get_ahead(mara)
    for gm, value in ((mara, first), (noor, second)):
        table.wait(1)
        gm.play(edit, character=who, **{part: {field: value}})
    meet(mara, noor)

    lost, stands = (f"set {word} to {said.format(value)}" for value in (second, first))
    (clash,) = mara.desk().clashes
    assert f"Noor {lost}. Mara {stands}, which stands." in clash.text
    assert mara.told()[-1].rstrip(".").endswith(f"Noor {lost}, but Mara {stands}, which stands")
    mara.play("void", target=clash.choices[1].command["target"])
    assert mara.clashes() == []


def test_a_change_by_an_amount_that_was_set_over_is_named():
    table = Table("pool")
    made = table.gm.play("create_character", sheet={"name": "Kit"})[-1]
    noor = table.invite("Noor", "gm")
    noor.play("adjust", character=made.id, what="soul", by=-1)
    table.gm.play("set_vitals", character=made.id, changes={"soul": 1})
    meet(table.gm, noor)
    (text,) = table.gm.clashes()
    assert "Noor changed soul (Kit spends 1 Soul). Mara set soul to 1, which stands." in text


def test_values_are_put_in_words_and_never_as_ids():
    park = Park("Ed", "Una", "Sol")
    noor, ed = park["Noor"], park.ids["Ed"]
    for gm, player, skill, minutes in ((park.gm, "Una", "Greek", 60), (noor, "Sol", "Latin", 90)):
        dossier = {"seat": park.member(player).dossier.seat}
        sheet = {"lives": [{"era": "Rome", "skills": [skill]}]}
        gm.play("edit_character", character=ed, sheet=sheet, dossier=dossier)
        gm.play("edit_settings", changes={"ends_at": park.at(minutes)})
    park.sync()
    said = " ".join(park.gm.clashes())
    assert "Mara set past lives to Rome (Greek) and player to Una" in said
    assert "Noor set past lives to Rome (Latin) and player to Sol" in said
    assert "Noor set end time to 30 minutes later than the other" in said
    assert not re.search(r"[0-9a-f]{12}", said)
