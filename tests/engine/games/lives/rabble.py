"""Random commands of every Lives type, most of which fit the view that they are chosen from."""

from tests.support.table import MINUTE
from webapp.engine.games.lives.challenges.draws import ChallengeDrawn
from webapp.engine.games.lives.challenges.outcomes import open_challenges, winner_of
from webapp.engine.games.lives.harm.timers import running
from webapp.engine.games.lives.items.belongings import belongings
from webapp.engine.records.errors import Refusal

NAMES = ["Ed", "danny ", "PHIL", "Red", "Zoë", "Zoe\u0308", "O’Hara", "o'hara\x85", ""]
THINGS = ["Coin", "coin\u00a0", "Key", "Cle\u0301", "CLÉ"]
TEXTS = ["", "1.0", 'Zoë said "no"\\\n\t\x01\x7f', "\u2028😀</script>", "石"]
PRINCIPALS = ["attacker", "defender"]
NOBODY = "0" * 32
ELSEWHERE = [digit * 32 for digit in "123456"]  # Events on phones that never report.
SETTINGS = {
    "fewest_stones": [0, 1, 4],
    "ally_skills_count": [False, True],
    "allies_round_up": [False, True],
    "idle_minutes": [1, 5, 20],
    "meeting_minutes": [0, 30, 50],
    "magic_minutes": [0, 30],
    "ka_vision_is_free": [False, True],
    "failures_add_up": [False, True],
}


class Rabble:
    def __init__(self, random):
        self.random = random

    def one(self, choices):
        return self.random.choice(list(choices) or [NOBODY])

    def some(self, choices, most=2):
        return [self.one(choices) for _ in range(self.random.randint(0, most))]

    def maybe(self, chance=0.5, /, **fields):
        return {name: value for name, value in fields.items() if self.random.random() < chance}

    def near(self, now):
        return now + self.one([-24 * 60, -10, -1, 0, 2, 30, 24 * 60]) * MINUTE

    def side(self):
        face = {"name": self.one(NAMES), "colour": self.one(["", "", "Red"])}
        return {"ka": self.one([1, 5, 13, 16]), "skills": self.one([0, 0, 1, 9]), **face}

    def move(self, view, now):
        """A player's command, as a request."""
        persona = self.one(view.characters)
        if persona == NOBODY:
            return {"type": "pause"}
        items = [one.item for one in belongings(persona)]
        reachable = [one.item for one in belongings(persona) if one.place in ("carried", "hidden")]
        challenge = self.one(done.id for done in open_challenges(persona))
        loss = self.maybe(
            fates=self.some(["knocked_out", "bound", "bound", "looted"])
            + ["destroyed"] * self.one([0] * 9 + [1]),
            other=self.one(TEXTS),
            winner_name=self.one(NAMES),
            confirmed=True,
        ) | self.maybe(0.2, looted=self.some(reachable))
        place = self.one(["carried", "hidden", "hidden", "dropped", "given", "given"])
        moves = {
            "challenge": self.challenge(),
            "choose_winner": {"challenge": challenge, "winner": self.one(PRINCIPALS)},
            "settle": {"challenge": challenge, **loss, **self.maybe(0.2, taken=self.some(THINGS))},
            "note_loss": loss
            | self.maybe(challenge=self.one(ELSEWHERE), seconds_left=self.one([0, 90, 9_000])),
            "receive_items": {
                "items": [
                    {"transfer": transfer, "name": self.one(THINGS), "text": self.one(TEXTS)}
                    for transfer in self.some(ELSEWHERE, 3)
                ],
                **self.maybe(source=self.one(NAMES)),
            },
            "release": self.maybe(by=self.one(NAMES)),
            "move_item": {
                "item": self.one(reachable * 5 + items),
                "place": place,
                **self.maybe(0.8, to=self.one(NAMES)),
            },
            "take_item": {"name": self.one(THINGS), **self.maybe(source=self.one(NAMES))},
            "need_gm": self.maybe(at=self.near(now), why=self.one(TEXTS)),
            "note_time": {"what": self.one(["magic", "end"]), "at": self.near(now)},
            "pause": {},
            "resume": {},
            "mend_timers": {"was": self.near(now)},
            "share_note": {"text": self.one(TEXTS)},
            "void": {"target": self.one(done.id for done in persona.deeds[-8:])},
        }
        kind = self.one([*moves, *["challenge", "settle", "move_item", "resume"] * 2])
        # These seldom fit, so the chance is taken when they do.
        undecided = [d.id for d in open_challenges(persona) if not winner_of(persona, d)]
        if undecided and self.one([True, False]):
            kind, moves["choose_winner"]["challenge"] = "choose_winner", undecided[0]
        elif any(one.kind == "bound" for one in running(persona, now)) and self.one([True, False]):
            kind = "release"
        elif running(persona, now) and self.one([True, False]):
            kind = self.one(["release", "mend_timers", "mend_timers"])
        named = {} if kind == "void" else self.maybe(0.9, character=persona.id)
        return {"type": kind, **moves[kind], **named}

    def challenge(self):
        allies = [
            self.side() | {"promise": self.one([None, *PRINCIPALS])} for _ in self.some([0], 3)
        ]
        return {
            "opponent": self.side(),
            **self.maybe(part=self.one([*PRINCIPALS, "onlooker"]), skills=self.one([0, 1, 3])),
            **self.maybe(0.7, allies=allies, lent_to=self.side(), orichalka=True),
            **self.maybe(0.2, entered=self.one(range(4)), stakes=self.one(TEXTS), disputed=True),
            **self.maybe(0.1, conceded_by=self.one(PRINCIPALS)),
        }

    def ruling(self, gm, now):
        """A GM's command, as a request."""
        view, events = gm.view(), gm.game.log.events
        member, setting = self.one(view.cast), self.one(SETTINGS)
        if member == NOBODY:
            return {"type": "create_character", "sheet": {"name": "Ed", "ka": 12}}
        who, item = {"character": member.id}, self.one(row.id for row in view.items)
        holder = {"holder": self.one([None, member.id, member.id])}
        challenge = self.one(e.id for e in events if isinstance(e.fact, ChallengeDrawn))
        sheet = self.maybe(
            0.4, ka=self.one([9, 14]), colour=self.one(["Red", "Sky"]), human=not member.sheet.human
        )
        seat = {
            "seat": self.one(other.dossier.seat for other in view.cast if other.dossier.seat)
            if member.dossier.seat
            else None
        }
        rulings = {
            "edit_settings": {
                "changes": {
                    setting: self.one(SETTINGS[setting]),
                    **self.maybe(ends_at=self.near(now)),
                }
            },
            "create_character": {
                "sheet": {"name": self.one(NAMES[:-1]), "ka": 12},
                "dossier": seat,
            },
            "edit_character": {**who, "sheet": sheet, "dossier": self.maybe(0.1, **seat)},
            "create_item": {"thing": {"name": self.one(THINGS), "text": self.one(TEXTS)}, **holder},
            "edit_item": {"item": item, "changes": {"text": self.one(TEXTS)}},
            "place_item": {"item": item, **holder},
            "identify_item": {
                "item": item,
                "placeholder": self.one(row.id for row in view.items if row.placeholder),
            },
            "cast": {
                **who,
                "spell": self.one(["Ka vision", "Mist"]),
                "stones": 30,
                **self.maybe(0.2, at=self.near(now)),
            },
            "retry": {"character": self.one(one.id for one in view.cast if one.magic.can_retry)},
            "set_magic": {**who, **self.maybe(wait_until=self.near(now), burnt_out=True)},
            "answer_question": {**who, "skill": "Law", "answer": self.one(TEXTS)},
            "inflict_harm": {**who, **self.maybe(at=self.near(now))},
            "retime_harm": {
                **who,
                "harm": self.one(c.harm for c in member.conditions if c.harm),
                **self.maybe(until=self.near(now)),
            },
            "rule_story": {**who, "minutes": 30},
            "rule_challenge": {"challenge": challenge, "winner": self.one(PRINCIPALS)},
            "answer_call": {**who, "call": self.one(call.id for call in member.calls)},
            "link_records": {"record": self.one(events).id, "challenge": challenge},
            "name_side": {**who, "challenge": challenge, "side": self.one(PRINCIPALS)},
            "check_in": who,
            "mark_presence": {**who, "presence": self.one(["left", "absent"])},
            "record_challenge": {
                "attacker": member.id,
                "defender": self.one(view.cast).id,
                "winner": self.one(PRINCIPALS),
                "fates": self.some(["bound", "looted"]),
            },
            "void": {"target": self.one(events[-20:]).id},
            "settle_clash": {"clash": self.one(clash.id for clash in gm.game.clashes())},
        }
        # An answer seldom fits, so the chance is often taken when it does.
        answers = ["answer_call"] * 10 * bool(member.calls)
        kind = self.one([*rulings, "void", "void", "cast", "retime_harm", *answers])
        return {"type": kind, **rulings[kind]}


def attempt(device, request):
    """The events that a request leads to, or the words in which it is refused."""
    try:
        return device.play(request["type"], **{k: v for k, v in request.items() if k != "type"})
    except Refusal as refusal:
        return str(refusal)
