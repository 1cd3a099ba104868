"""A script plays through commands and views, with the figures of the rule text's examples."""

from tests.support.home import failure, ok
from tests.support.table import MINUTE
from webapp.api.routing import json_of

DANNY = {"name": "Danny", "ka": 16}


def member(view, name):
    (found,) = (one for one in view["play"]["cast"] if one["sheet"]["name"] == name)
    return found


def test_danny_mugs_phil(home, park):
    phil, gm = park.phil.secret, park.gm.secret
    drawn = home.command(phil, "challenge", opponent=DANNY, skills=1, entered=0)
    (challenge,) = drawn["events"]
    assert challenge["data"]["stones"] == {"attacker": 14, "defender": 14, "allies": []}

    coin = next(i for i in home.view(gm)["play"]["items"] if i["thing"]["name"] == "Silver coin")
    fates = ["knocked_out", "looted"]
    home.command(phil, "settle", challenge=challenge["id"], fates=fates, looted=[coin["id"]])

    seen = home.view(gm)
    (condition,) = member(seen, "Phil")["conditions"]
    assert (condition["kind"], condition["until"]) == ("knocked_out", home.now + 5 * MINUTE)
    assert challenge["id"] in [entry["line"]["id"] for entry in seen["desk"]["timeline"]]


def test_the_server_draws_from_the_whole_bag(home, park):
    stones = {
        home.command(park.phil.secret, "challenge", opponent=DANNY)["events"][0]["data"]["stone"]
        for _ in range(20)
    }
    assert stones == {0, 1}


def test_a_preview_shows_eds_bag_and_stores_nothing(home, park):
    ed = member(home.view(park.gm.secret), "Ed")["id"]
    cast = {"type": "cast", "character": ed, "spell": "Drill of Pluto", "stones": 6}

    preview = ok(home.post("previews", park.gm.secret, cast))

    assert (preview["bag"]["own"], preview["bag"]["neutral"]) == (12, 8)
    assert home.lines(park.gm.secret) == park.gm.lines


def test_a_player_cannot_give_a_gms_command_or_act_for_another(home, park):
    una = park.una.view().characters[0].id
    for command in ({"type": "invite", "name": "Me"}, {"type": "need_gm", "character": una}):
        assert failure(home.post("commands", park.ed.secret, command))[:2] == (422, "refused")
    assert home.lines(park.gm.secret) == park.gm.lines


def test_a_gm_chooses_the_length_of_the_timeline(home, park):
    whole = home.view(park.gm.secret)["desk"]
    short = ok(home.get("view?entries=2", park.gm.secret))["desk"]
    assert short["timeline"] == whole["timeline"][:2]
    assert short["earlier"] == len(whole["timeline"]) - 2


def test_an_answer_spells_letters_out_and_escapes_only_half_a_character():
    assert json_of(["Иван", "\ud800"]) == '["Иван","\\ud800"]\n'
