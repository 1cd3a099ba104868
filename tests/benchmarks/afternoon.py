"""Logs to measure with: an afternoon in the park, played command by command, and copies of it."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from random import Random

from tests.support.table import MINUTE, Device, Table, meet
from webapp.engine.errors import Refusal
from webapp.engine.event import Envelope, id_of, sign
from webapp.engine.game import Game
from webapp.engine.keys import key_id
from webapp.engine.lives.belongings import belongings
from webapp.scenarios.demo import DEMOS

EVENTS = 1_000
WEEK = 7 * 24 * 60 * MINUTE
_TOKEN = re.compile(r'(?<=")[^"\\]+(?=")')


@dataclass(frozen=True)
class Afternoon:
    game: Game
    gm: str  # The GM's key.
    staged: int  # How many of its events came before play began.

    @property
    def lines(self):
        return [event.line for event in self.game.log.arrivals]


@cache
def afternoon():
    """The demo's cast duel, give, cast spells and undo slips until the log has 1,000 events."""
    table, random = Table(), Random(0)
    staged = DEMOS["lives"].stage(table.moment())
    gm = table.gm = Device(table, staged.founding.secret, [e.line for e in staged.log.events])
    cast = [member for member in gm.view().cast if member.dossier.seat]
    phones = {member.id: table.device_for(member.dossier.seat) for member in cast}
    scenes = [_duel] * 4 + [_gift, _spell, _spell, _note, _pause, _slip]
    while sum(len(one.game.log.by_seat[one.seat.id]) for one in (gm, *phones.values())) < EVENTS:
        table.wait(1)
        one, other = random.sample(cast, 2)
        with suppress(Refusal):
            random.choice(scenes)(gm, phones[one.id], phones[other.id], one, other)
    meet(gm, *phones.values())
    # The last scene may have gone past the mark.
    lines = [event.line for event in gm.game.log.arrivals[:EVENTS]]
    game = Game.founded_in(lines)
    for part in (lines[: len(staged.log.events)], lines):
        game.receive(part)
    return Afternoon(game, gm.secret, len(staged.log.events))


def _duel(_gm, phone, others, one, other):
    opponent = {"name": other.sheet.name, "ka": other.sheet.ka}
    drawn, *_ = phone.play("challenge", opponent=opponent, skills=1)
    phone.play("settle", challenge=drawn.id, fates=["knocked_out"])
    if drawn.fact.stone == 1:
        others.play("note_loss", fates=["knocked_out"], winner_name=one.sheet.name)


def _gift(_gm, phone, others, one, other):
    held = [thing for thing in belongings(phone.view().characters[0]) if thing.place == "carried"]
    for thing in held[:1]:
        given, *_ = phone.play("move_item", item=thing.item, place="given", to=other.sheet.name)
        handed = {"transfer": given.id, "name": thing.name, "text": thing.text}
        others.play("receive_items", items=[handed], source=one.sheet.name)


def _spell(gm, _phone, _others, one, _other):
    gm.play("cast", character=one.id, spell="Ka vision", stones=6)


def _note(_gm, phone, _others, _one, other):
    phone.play("share_note", text=f"{other.sheet.name} knows more about the door than they say.")


def _pause(_gm, phone, *_):
    phone.play("pause")
    phone.play("resume")


def _slip(_gm, phone, *_):
    (slip,) = phone.play("need_gm")
    phone.play("void", target=slip.id)


def crowd(troupes):
    """The afternoon as played at once, in one game, by so many troupes under other names."""
    return [line for troupe in range(troupes) for line in _copy(troupe, new_cast=True)]


def campaign(weeks):
    """The afternoon as played again each week by the same cast."""
    return [line for week in range(weeks) for line in _copy(week, new_cast=False)]


def _copy(number, *, new_cast):
    played = afternoon()
    if number == 0:
        yield from played.lines
        return

    def other(token):
        return sha256(f"{number} {token}".encode()).hexdigest()[: len(token)]

    log = played.game.log
    secrets = {key: grant.secret for key, grant in log.keyring.items()}
    swaps = {event.device: other(event.device) for event in log.events}
    for grant in log.keyring.values():
        if new_cast and grant.seat.role == "player":
            seat, old, new = grant.seat, grant.secret, other(grant.secret)
            swaps |= {seat.id: other(seat.id), seat.name: f"{seat.name} {number}"}
            swaps |= {old: new, key_id(old): key_id(new)}
            secrets[key_id(new)] = new
    for index, event in enumerate(log.arrivals):
        shared = event.fact.type in ("game.created", "settings.edited") or not new_cast
        if index >= played.staged or not shared:
            body = json.loads(_TOKEN.sub(lambda word: swaps.get(word[0], word[0]), event.line[33:]))
            body["order"] += number * EVENTS
            body["time"] += 0 if new_cast else number * WEEK
            line = sign(Envelope(**body), secrets[body["key"]])
            swaps[event.id] = id_of(line)
            yield line
