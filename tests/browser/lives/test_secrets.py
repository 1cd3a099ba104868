"""Every byte that reaches a player's phone, or stays on it, is searched for others' secrets."""

import json
from base64 import b64decode

from webapp.engine.log.keys import read_invitation

_ALL_ELSE_STORED = """async () => {
    const texts = [JSON.stringify([{...localStorage}, {...sessionStorage}, document.cookie])];
    for (const name of await caches.keys()) {
        for (const response of await (await caches.open(name)).matchAll()) {
            texts.push(await response.text());
        }
    }
    return texts;
}"""


def test_a_phone_never_gets_or_keeps_what_is_not_its_own(demo, phone):
    view = demo.view(demo.gm)
    cast = {member["sheet"]["name"]: member for member in view["play"]["cast"]}
    (coin,) = (item for item in view["play"]["items"] if item["thing"]["name"] == "Silver coin")
    for name in ("Danny", "Ed"):
        character, notes = cast[name]["id"], {"notes": f"GM notes on {name}"}
        demo.command(demo.gm, "edit_character", character=character, dossier=notes)
        answer = {"skill": "Runes", "answer": f"An answer for {name}"}
        demo.command(demo.gm, "answer_question", character=character, **answer)
    demo.command(demo.players["Ed"], "share_note", text="Ed's note for the GMs")
    demo.command(demo.players["Phil"], "move_item", item=coin["id"], place="given", to="Danny")

    danny, received = phone(), []

    def overhear(route):
        response = route.fetch()
        received.append(f"{response.headers} {response.text()}")
        route.fulfill(response=response)

    danny.page.route("**/api/**", overhear)
    danny.join(demo.players["Danny"])
    danny.follow("Items")
    danny.unfold("I got something")
    danny.fill({"What is it called?": "Sealed letter", "From whom, or where?": "Phil"})
    danny.tap("Add it")  # Phil has not handed it over, so naming it must not bring its text.
    danny.sees("Any description will come")
    danny.sync()
    danny.page.unroute_all(behavior="wait")

    stored = danny.stored()
    assert stored["parcels"]
    opened = [b64decode(parcel["sealed"]).decode("latin-1") for parcel in stored["parcels"]]
    kept = "\n".join([json.dumps(stored), *opened, *danny.page.evaluate(_ALL_ELSE_STORED)])
    others = [member["sheet"] for name, member in cast.items() if name != "Danny"]
    links = [demo.gm, *(link for name, link in demo.players.items() if name != "Danny")]
    forbidden = [
        *(secret for sheet in others for secret in sheet["secrets"]),
        *(life["era"] for sheet in others for life in sheet["lives"]),
        *(link.rpartition("=")[2] for link in links),
        *map(read_invitation, links),
        *("GM notes on", "An answer for Ed", "note for the GMs", "Come to the sundial"),
        coin["thing"]["nature"],
    ]
    own = [*cast["Danny"]["sheet"]["secrets"], "An answer for Danny", coin["thing"]["text"]]
    for everything in ("\n".join(received), kept):
        assert [text for text in own if text not in everything] == []
        assert [text for text in forbidden if text in everything] == []
