"""What physically happens in the park, and each way in which its players may record it."""

from collections import Counter
from random import Random

from tests.engine.games.lives.park import Park
from tests.muddle.challenge import Challenge
from tests.muddle.people import CAST, ITEMS, Phone, typed

MOMENTS = 45  # In three hours.


class Afternoon:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.park = park = Park("Ed", seed=seed)
        park.gm.play("edit_character", character=park.ids["Ed"], sheet={"ka": CAST["Ed"]})
        for name in [name for name in CAST if name != "Ed"]:
            park.enrol(name, CAST[name])
        # The truth. An item is "carried" or "hidden" by someone, or lies "dropped" somewhere.
        self.names, self.where = {}, {}
        for number, name in enumerate(ITEMS):
            holder = random.choice(list(CAST))
            item = park.item(name, holder, text=f"Text {number}")
            self.names[item], self.where[item] = name, ("carried", holder, "")
        self.item_of = {item: item for item in self.names}  # By any id that a phone gave it.
        self.receiver_of = {}  # By the event that parted with an item.
        self.challenges, self.challenge_of = [], {}  # Winner and loser; and each record's number.
        self.harms = Counter()
        self.free_at = dict.fromkeys(CAST, 0)
        self.phones = {name: Phone(park, name, random.randint(-45_000, 45_000)) for name in CAST}

    def live(self):
        for _ in range(MOMENTS):
            self.park.wait(self.random.expovariate(1 / 3))
            free = [name for name in CAST if self.free_at[name] <= self.park.now]
            if len(free) > 1:
                ways = (self.challenge, self.gift, self.put_down, self.pick_up, self.check_in)
                self.random.choices(ways, (8, 4, 2, 2, 4))[0](*self.random.sample(free, 2))
        for phone in self.random.sample(list(self.phones.values()), len(CAST)):
            phone.hand_in()
        return self

    def chance(self, of):
        return self.random.random() < of

    def a_little_later(self):
        self.park.wait(self.random.uniform(0.1, 0.8))

    def held_by(self, name, place="carried"):
        return [item for item, at in self.where.items() if at[:2] == (place, name)]

    def listed(self, name, item, place="carried"):
        """The item's entry on a phone, if it has one."""
        own = (one for one in self.phones[name].belongings() if one.place == place)
        return next((one for one in own if self.item_of[one.item] == item), None)

    def type_in(self, name, item, source=""):
        if not (self.listed(name, item) or self.listed(name, item, "hidden")):
            called = typed(self.random, self.names[item], blank=0)
            source = typed(self.random, source, blank=0.5) if source else ""
            (taken,) = self.phones[name].play("take_item", name=called, source=source)
            self.item_of[taken.id] = item

    def scan(self, name, giver, moves):
        """The code of what these moves parted with."""
        for move in moves:
            one = next(one for one in self.phones[giver].belongings() if one.latest == move.id)
            item = {"transfer": move.id, "name": one.name, "text": one.text}
            (taken,) = self.phones[name].play("receive_items", items=[item], source=giver)
            self.item_of[taken.id] = self.item_of[one.item]

    def part_with(self, name, item, place, to):
        """Someone who never noted getting an item has to, before they can say where it went."""
        self.type_in(name, item)
        entry = self.listed(name, item)
        return (
            self.phones[name].play("move_item", item=entry.item, place=place, to=to)
            if entry
            else []
        )

    def check_in(self, name, _other):
        self.phones[name].hand_in()
        self.phones[name].hear()

    def gift(self, giver, taker):
        for item in self.random.sample(held := self.held_by(giver), min(len(held), 1)):
            moves = []
            if self.chance(0.93) or self.listed(taker, item):
                moves = self.part_with(giver, item, "given", typed(self.random, taker, blank=0.15))
            self.receiver_of.update((move.id, taker) for move in moves)
            self.where[item] = ("carried", taker, "")
            self.a_little_later()
            if moves and self.chance(0.4):
                self.scan(taker, giver, moves)
            elif not moves or self.chance(0.6):
                self.type_in(taker, item, giver)

    def put_down(self, name, _other):
        for item in self.random.sample(held := self.held_by(name), min(len(held), 1)):
            place = self.random.choice(("dropped", "dropped", "hidden"))
            spot = self.random.choice(("the bandstand", "oak tree", "fountain"))
            if self.part_with(name, item, place, typed(self.random, spot)):
                self.where[item] = (place, name, spot)

    def pick_up(self, name, _other):
        lying = [item for item, (place, _, _) in self.where.items() if place != "carried"]
        for item in self.random.sample(lying, min(len(lying), 1)):
            place, owner, spot = self.where[item]
            if place == "hidden" and self.chance(0.8):  # Most often it is its owner who comes back.
                name = owner
            if hidden := self.listed(name, item, "hidden"):
                self.phones[name].play("move_item", item=hidden.item, place="carried")
            elif self.listed(name, item):
                continue  # Their phone still shows it, so they would have nothing to record.
            else:
                self.type_in(name, item, spot)
            self.where[item] = ("carried", name, "")

    def challenge(self, winner, loser):
        Challenge(self, winner, loser).record()
