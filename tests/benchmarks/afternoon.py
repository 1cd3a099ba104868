"""Logs to measure with: an afternoon in the park, played command by command, and copies of it."""

import hmac
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from random import Random

from tests.support.table import MINUTE, Device, Table, meet
from webapp.engine.games.lives.items.belongings import belongings
from webapp.engine.hosts.registry import game_founded_in
from webapp.engine.log.event import id_of
from webapp.engine.log.keys import game_id, key_id
from webapp.engine.play.game import Game
from webapp.engine.records.errors import Refusal
from webapp.scenarios.demo import DEMOS

EVENTS = 1_000
WEEK = 7 * 24 * 60 * MINUTE
# Copies are made in the text, since parsing 100,000 events would take longer than the benchmark.
_WORD = re.compile(r'(?<=[:,[]")[^"\\]+(?="[]},])')
_COUNTER = re.compile(r'"(order|time)":(\d+)')
_KEY = re.compile(r'"key":"(\w+)"')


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
    game = game_founded_in(lines)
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
    played = afternoon()
    players = [grant for grant in played.game.log.keyring.values() if grant.seat.role == "player"]
    shared = ("game.created", "settings.edited")
    own = [event.line for event in played.game.log.arrivals if event.fact.type not in shared]
    lines = played.lines
    for troupe in range(1, troupes):
        swaps = {grant.seat.id: _other(grant.seat.id, troupe) for grant in players}
        swaps |= {grant.seat.name: f"{grant.seat.name} {troupe}" for grant in players}
        lines += _copied(own, troupe, players, swaps)
    return lines


def campaign(weeks):
    """The afternoon as played again each week by the same cast."""
    played = afternoon()
    lines = played.lines
    for week in range(1, weeks):
        lines += _copied(played.lines[played.staged :], week, [], {}, weeks_later=week)
    return lines


def in_another_game(lines, number):
    """Lines of the afternoon or its campaign, under new keys."""
    played = afternoon()
    swaps = {played.game.id: game_id(_other(played.gm, number))}
    return list(_copied(lines, number, played.game.log.keyring.values(), swaps))


def _copied(lines, number, rekeyed, swaps, weeks_later=0):
    """Signed again on other devices, with each word in `swaps` replaced."""
    log = afternoon().game.log
    secrets = {key: grant.secret for key, grant in log.keyring.items()}
    for grant in rekeyed:
        secret = _other(grant.secret, number)
        swaps |= {grant.secret: secret, key_id(grant.secret): key_id(secret)}
        secrets[key_id(secret)] = secret
    swaps |= {event.device: _other(event.device, number) for event in log.events}
    steps = {"order": weeks_later * EVENTS, "time": weeks_later * WEEK}
    for line in lines:
        body = _WORD.sub(lambda word: swaps.get(word[0], word[0]), line[33:])
        body = _COUNTER.sub(lambda one: f'"{one[1]}":{int(one[2]) + steps[one[1]]}', body)
        secret = bytes.fromhex(secrets[_KEY.search(body)[1]])
        copy = f"{hmac.digest(secret, body.encode(), 'sha256').hex()[:32]}.{body}"
        swaps[id_of(line)] = id_of(copy)
        yield copy


def _other(token, number):
    return sha256(f"{number} {token}".encode()).hexdigest()[: len(token)]
