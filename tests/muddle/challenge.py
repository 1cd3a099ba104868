"""One challenge, recorded on the winner's phone, the loser's, both, or by a GM as well."""

from tests.muddle.people import CAST, typed
from tests.support.table import MINUTE

OUT_OF_ACTION = 6 * MINUTE


class Challenge:
    def __init__(self, day, winner, loser):
        self.day, self.winner, self.loser, random = day, winner, loser, day.random
        self.won_by = random.choice(("attacker", "defender"))
        self.harms = random.choice(([], ["knocked_out"], ["bound"], ["knocked_out", "bound"]))
        self.loot = [item for item in day.held_by(loser)[:2] if day.chance(0.5)]
        self.fates = [*self.harms, *["looted"] * bool(self.loot)]
        self.real_stones = day.chance(0.15)
        self.number = len(day.challenges)
        self.looted = []

    def record(self):
        day, winner, loser = self.day, self.winner, self.loser
        for item in self.loot:  # Neither phone could record what is on the wrong one of the two.
            if day.listed(winner, item):
                day.type_in(loser, item)
        self.loot = [
            item for item in self.loot if day.listed(loser, item) or not day.listed(winner, item)
        ]
        day.challenges.append((winner, loser))
        began, bag = day.park.now, day.random.choice((winner, loser))
        both = self.real_stones and day.chance(0.5)
        if bag == winner or both:
            drawn = self.draw(winner, loser)
        if bag == loser or both:
            self.lose("settle", challenge=self.draw(loser, winner))
        elif day.chance(0.45):
            self.lose("note_loss", challenge=drawn, winner_name=self.names_typed[winner])
        elif day.chance(0.85):
            self.lose("note_loss", winner_name=typed(day.random, winner))
        self.take(typed_already=bag == winner or both)
        if self.real_stones and day.chance(0.5):
            self.tell_a_gm(began)
        day.where.update((item, ("carried", winner, "")) for item in self.loot)
        day.harms.update((loser, harm) for harm in self.harms)
        day.free_at[loser] = day.park.now + OUT_OF_ACTION * bool(self.harms)

    def draw(self, name, other):
        day, phone = self.day, self.day.phones[name]
        part = (
            self.won_by
            if name == self.winner
            else {"attacker": "defender"}.get(self.won_by, "attacker")
        )
        opponent = {"name": typed(day.random, other), "ka": CAST[other]}
        self.names_typed = {name: name, other: opponent["name"]}
        stone = int(self.won_by == "defender")
        if not self.real_stones:  # The first stones in a bag are the attacker's, and the last not.
            day.park.load(stone * (CAST[name] + CAST[other] - 1))
        entered = stone if self.real_stones else None
        drawn, *_ = phone.play("challenge", opponent=opponent, part=part, entered=entered)
        day.challenge_of[drawn.id] = self.number
        day.a_little_later()
        if name == self.winner:
            noted = [item for item in self.loot if day.chance(0.85) or not day.listed(other, item)]
            taken = [typed(day.random, day.names[item], blank=0) for item in noted]
            _, *takings = phone.play("settle", challenge=drawn.id, fates=self.fates, taken=taken)
            day.item_of.update(zip((one.id for one in takings), noted, strict=True))
        return drawn.id

    def lose(self, command, **fields):
        day = self.day
        day.a_little_later()
        looted = [entry.item for item in self.loot if (entry := day.listed(self.loser, item))]
        first, *rest = day.phones[self.loser].play(
            command, fates=self.fates, looted=looted, **fields
        )
        day.challenge_of[first.id] = self.number
        self.looted = [event for event in rest if event.fact.type == "item.moved"]
        day.receiver_of.update((move.id, self.winner) for move in self.looted)

    def take(self, typed_already):
        day = self.day
        day.a_little_later()
        scans = day.chance(0.45)
        if scans:
            day.scan(self.winner, self.loser, self.looted)
        recorded = {day.item_of[move.fact.item] for move in self.looted}
        for item in self.loot:
            if item not in recorded or (not (scans or typed_already) and day.chance(0.6)):
                day.type_in(self.winner, item, self.loser)

    def tell_a_gm(self, began):
        day, ids = self.day, self.day.park.ids
        day.park.wait(day.random.uniform(1, 4))
        sides = (self.winner, self.loser)[:: 1 if self.won_by == "attacker" else -1]
        drawn, *_ = day.park.gm.play(
            "record_challenge",
            attacker=ids[sides[0]],
            defender=ids[sides[1]],
            winner=self.won_by,
            fates=self.fates,
            at=began if day.chance(0.5) else None,
            overrule=True,
        )
        day.challenge_of[drawn.id] = self.number
