"""A phone is sent only what its player may know, whatever it asks."""

import json
from base64 import b64decode
from random import Random

import pytest

from tests.engine.games.lives.park import Park
from tests.engine.games.lives.rabble import Rabble, attempt
from tests.support.hosting import ask
from tests.support.table import meet
from webapp.engine import records
from webapp.engine.games.lives.harm.timers import HarmSuffered
from webapp.engine.games.lives.items.belongings import ItemMoved, ItemTaken
from webapp.engine.log.keys import invitation_code
from webapp.engine.sync.parcels import Parcel

MARK = "SECRET"


@pytest.fixture
def park():
    """Every text that Ed may not know is marked, with where it came from."""
    park = Park("Ed")
    gm, ed = park.gm, park.ids["Ed"]
    life = {
        "era": f"{MARK} era",
        "skills": [f"{MARK} skill"],
        "spells": [{"name": f"{MARK} spell"}],
    }
    sheet = {"stasis": f"{MARK} stasis", "secrets": [f"{MARK} secret"], "lives": [life]}
    park.enrol(f"Jo {MARK}", 13, f"{MARK} element", "Red", **sheet)
    jo = park.ids["Jo"] = park.ids[f"Jo {MARK}"]
    for character in (ed, jo):
        gm.play(
            "edit_character", character=character, dossier={"npc": True, "notes": f"{MARK} notes"}
        )
    park.ids["Knife"] = park.item("Knife", "Jo", f"{MARK} text", nature=f"{MARK} nature")
    gift = park.item("Coin", "Jo", "Always warm", nature=f"{MARK} nature of a gift")
    park.item("Key", "Ed", nature=f"{MARK} nature of his own")
    gm.play("answer_question", character=jo, skill="Law", question=MARK, answer=f"{MARK} answer")
    (misfiled,) = gm.play("answer_question", character=ed, skill="Law", answer=f"{MARK} misfiled")
    gm.play("void", target=misfiled.id, reason=f"{MARK} reason")
    gm.play("set_magic", character=ed, burnt_out=True, reason=f"{MARK} ruling")
    park.cast("Jo", "own", spell=f"{MARK} cast")
    park["Jo"].play("share_note", text=f"{MARK} note")
    park["Jo"].play("challenge", opponent={"name": "Ed", "ka": 12}, stakes=f"{MARK} stakes")
    park["Jo"].play("move_item", item=gift, place="given", to="Ed")
    assert park["Noor"]
    park.sync()
    return park


def secrets_of(park):
    keys = [park[name].secret for name in ("Mara", "Noor", "Jo")]
    return [MARK, *keys, *map(invitation_code, keys), park["Jo"].seat.id, park.ids["Jo"]]


def everything_sent_to(park, name):
    reply = ask(park.gm, park[name].secret, holdings=())
    unwrapped = [b64decode(parcel.sealed).decode("latin-1") for parcel in reply.news.parcels]
    return json.dumps([records.dump(reply), unwrapped])


def leaks(park, text):
    return [secret for secret in secrets_of(park) if secret in text]


def test_a_gm_is_sent_the_secrets_and_a_player_is_not(park):
    assert {MARK, park["Jo"].secret} <= set(leaks(park, everything_sent_to(park, "Noor")))
    sent = everything_sent_to(park, "Ed")
    assert "Always warm" in sent
    assert leaks(park, sent) == []


def test_no_move_or_refusal_gives_anything_away(park):
    random, ed = Random(0), park["Ed"]
    rabble, said = Rabble(random), []
    others = [event.id for event in park.gm.game.log.events if event.id != park.ids["Jo"]]
    for _ in range(300):
        request = rabble.move(ed.view(), park.now)
        aimed = {
            name: random.choice(others)
            for name in ("item", "challenge", "target")
            if name in request
        }
        outcome = attempt(ed, request | rabble.maybe(**aimed))
        said.append(outcome if isinstance(outcome, str) else [event.line for event in outcome])
    said.append(attempt(ed, {"type": "pause", "character": park.ids["Jo"]}))
    meet(park.gm, ed)
    assert leaks(park, json.dumps(said) + everything_sent_to(park, "Ed")) == []


def test_a_refusal_does_not_tell_what_exists(park):
    for request in (
        lambda guess: {"type": "move_item", "item": guess, "place": "dropped"},
        lambda guess: {"type": "void", "target": guess},
        lambda guess: {"type": "pause", "character": guess},
    ):
        guesses = (park.ids["Knife"], park.ids["Jo"], "0" * 32)
        assert len({attempt(park["Ed"], request(guess)) for guess in guesses}) == 1


def test_a_doctored_phone_cannot_widen_its_view_or_act_as_another(park):
    ed, jo, knife = park.ids["Ed"], park.ids["Jo"], park.ids["Knife"]
    jos_view = park["Jo"].view()
    for forged in (
        ItemMoved(ed, knife, knife, "carried", ""),
        ItemMoved(ed, knife, knife, "looted", "Ed"),
        ItemMoved(jo, knife, knife, "given", "Ed"),
        HarmSuffered(jo, "destroyed", None, ""),
        ItemTaken(ed, "Knife", "Jo", ()),
    ):
        park.gm.receive([park["Ed"].sign(forged)])
    assert park.gm.view(park["Jo"].seat) == jos_view
    assert len(park.gm.clashes()) == 5
    assert MARK not in everything_sent_to(park, "Ed")


def test_claiming_to_carry_everything_earns_nothing_readable(park):
    every_id = tuple(park.gm.game.log.by_id)
    for claimed in (every_id[::2], every_id[1::2]):
        parcels = tuple(Parcel(event_id, "") for event_id in claimed[:1])
        reply = ask(park.gm, park["Ed"].secret, holdings=(), carrying=claimed, parcels=parcels)
        assert leaks(park, json.dumps(records.dump(reply))) == []
