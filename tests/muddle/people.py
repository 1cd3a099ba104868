"""The players of an afternoon: their phones, and how they type a name in a hurry."""

import unicodedata
from dataclasses import replace

from webapp.engine import records
from webapp.engine.games.lives.items.belongings import belongings
from webapp.engine.games.lives.persona import Done
from webapp.engine.games.lives.ruleset import LIVES, decide_alone
from webapp.engine.play.admission import admit
from webapp.engine.play.turn import Turn

# Names that are easy to get wrong or to mix up, and Kas that several share.
CAST = {
    "Zoë": 14, "Una": 12, "Uriel": 15, "Jean-Luc": 16, "Jeanne": 13, "D'Arcy": 12,
    "Søren": 17, "Mary Rose": 14, "Martin": 18, "Ed": 11, "Ted": 13, "Bénédicte": 19,
}  # fmt: skip
ITEMS = (
    *("Coin", "Coin", "Key", "Brass key", "Old map", "Priest's ring", "Épée", "Sealed letter"),
    *("Silver mirror", "Bone die", "Red candle", "Ledger", "Star-chart", "Vial of salt"),
)
MOVES = {kind.type: kind for kind in LIVES.player_commands}


def typed(random, name, blank=0.25):
    """The name as someone types it, who may not trouble to."""
    if random.random() < blank:
        return ""
    way = random.choices((str, str.lower, _plain, _short, _slip), (4, 2, 2, 2, 1))[0]
    return way(random, name) if way in (_short, _slip) else way(name)


def _plain(name):
    letters = unicodedata.normalize("NFKD", name.replace("ø", "o").replace("-", " "))
    return "".join(one for one in letters if one.isascii() and one != "'")


def _short(random, name):
    word = random.choice(
        [word for word in name.replace("-", " ").split() if word not in ("of", "the")]
    )
    return word[: random.choice((4, 99))]


def _slip(random, name):
    at = random.randrange(1, len(name))
    wrong = random.choice("aeimnrst")
    return (
        name[:at]
        + random.choice((wrong, wrong + name[at], "" if name[3:] else wrong))
        + name[at + 1 :]
    )


class Phone:
    """All that a real one has: the last view that it was sent, and its own events since."""

    def __init__(self, park, name, skew):
        self.park, self.skew, self.unsent, self.count = park, skew, [], 0
        game = park.gm.game
        self.seat = game.access.seats[
            park.gm.game.world.character(park.ids[name]).dossier.value.seat
        ]
        self.secret = game.access.live_keys()[self.seat.id][-1]
        self.device = park.moment().token(8)
        self.hear()

    def hand_in(self):
        self.park.gm.receive(self.unsent)
        self.unsent = []

    def hear(self):
        game = self.park.gm.game
        self.view, self.order = game.world.player_view(self.seat), game.log.order

    def play(self, command, **fields):
        game, moment = self.park.gm.game, self.park.moment(self.skew)
        turn = Turn(game.id, self.seat, self.secret, self.device, moment, self.count, self.order)
        decide_alone(self.view, records.load(MOVES[command], fields), turn)
        self.count, self.order = turn.count, turn.order
        self.unsent += turn.lines
        events = admit(game.log, turn.lines, stored_before=True).events
        done = (Done(e.id, e.fact.type, e.time, e.because, True, False, e.fact) for e in events)
        (persona,) = self.view.characters
        self.view = replace(
            self.view, characters=(replace(persona, deeds=(*persona.deeds, *done)),)
        )
        return events

    def belongings(self):
        return belongings(self.view.characters[0])
