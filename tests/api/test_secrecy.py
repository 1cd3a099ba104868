"""Everything that a player's key can fetch is read, byte by byte, for what others hide."""

import gzip
from base64 import b64decode

from webapp.api.pages import STATIC
from webapp.engine.games.lives.ruleset import LIVES
from webapp.engine.log.holdings import holdings_of
from webapp.engine.log.keys import invitation_code


def fetchable(home, player, park):
    """Every answer and every error that a curious player's script can get."""
    others = [event.id for event in park.gm.game.log.events]
    responses = [home.get("view", player.secret), home.get("view?entries=9999", player.secret)]
    offers = [{}, {"holdings": []}, {"holdings": [], "carrying": others, "after": others[0]}]
    responses += [home.post("exchange", player.secret, offer) for offer in offers]
    for kind in (*LIVES.gm_commands, *LIVES.player_commands):
        for member in park.gm.view().cast:
            command = {"type": kind.type, "character": member.id}
            responses += [home.post(p, player.secret, command) for p in ("previews", "commands")]
    for other in others:
        for command in (
            {"type": "void", "target": other},
            {"type": "move_item", "item": other, "place": "hidden"},
            {"type": "settle", "challenge": other},
        ):
            responses.append(home.post("commands", player.secret, command))

    news = home.exchange(player.secret, holdings=holdings_of([]))["news"]
    assert news["parcels"]
    sealed = [b64decode(parcel["sealed"]) for parcel in news["parcels"]]
    return b"\n".join([*(str(r.headers).encode() + r.data for r in responses), *sealed])


def test_a_player_can_fetch_nothing_that_is_another_seats_or_the_gms(home, park):
    cast = {member.sheet.name: member for member in park.gm.view().cast}
    phil, ed = cast.pop("Phil"), cast["Ed"]
    park.gm.play("edit_character", character=phil.id, dossier={"notes": "Doomed at dusk"})
    park.gm.play("answer_question", character=ed.id, skill="Geology", answer="Hollow chalk")
    park.gm.play("inflict_harm", character=phil.id, cause="A falling branch")
    npc = {"name": "The gardener", "ka": 30, "element": "Air"}
    park.gm.play("create_character", sheet=npc, dossier={"npc": True, "notes": "A Templar"})
    home.sync(park.gm)
    home.command(park.danny.secret, "share_note", text="I suspect the baker")
    home.command(park.danny.secret, "challenge", opponent={"name": "Phil", "ka": 14})

    hidden = ["Doomed at dusk", "Hollow chalk", "The gardener", "A Templar", "I suspect the baker"]
    hidden += ["Whoever holds it can call him", "The back door is circled", "Drill of Pluto"]
    for member in cast.values():
        hidden += [*member.sheet.secrets, member.sheet.stasis]
    keys = [seat.secret for seat in vars(park).values() if seat is not park.phil]
    hidden += [*keys, *map(invitation_code, keys)]

    known_to_the_gm = home.get("view", park.gm.secret).text + "".join(home.lines(park.gm.secret))
    assert [secret for secret in hidden if secret not in known_to_the_gm] == []
    fetched = fetchable(home, park.phil, park)
    assert phil.sheet.secrets[0].encode() in fetched
    assert [secret for secret in hidden if secret.encode() in fetched] == []


def test_the_apps_own_files_hold_none_of_the_demos_secrets(park):
    served = [path.read_bytes() for path in STATIC.rglob("*") if path.is_file()]
    (rules,) = STATIC.glob("engine/rules-*.bin")
    served.append(gzip.decompress(rules.read_bytes()))
    assert b"There is no such character." in served[-1]
    for member in park.gm.view().cast:
        assert not any(member.sheet.secrets[0].encode() in content for content in served)
