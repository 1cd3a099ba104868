"""A table of Nephilim Wars, played through the worker, with short ways to set a scene."""

from tests.support.evening import Tablet
from webapp.engine import records
from webapp.engine.games.wars.arsenal import ARSENAL
from webapp.engine.games.wars.cosmic_beings import BESTIARY

WEAPONS = {weapon.name: records.dump(weapon) for weapon in ARSENAL}
BEINGS = {being.name: records.dump(being) for being in BESTIARY}
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
BOOSTS = {
    **dict.fromkeys(("nephilim", "rephaim", "anakim"), ("intelligence",)),
    **dict.fromkeys(("gibborim", "sethite", "cainite"), ("dexterity", "charisma")),
}
CLUB = {"name": "Club", "attack": 10, "damage": [{"dice": "2d20", "type": "bludgeoning"}]}

SPELLS = [
    {"name": "Bolt", "against": "ac", "number": 5, "damage": [{"dice": "1d6", "type": "fire"}]},
    {"name": "Mend", "damage": [{"dice": "1d8", "type": "healing"}]},
]
SWORD = "Bronze Longsword"


class Party(Tablet):
    def __init__(self, seed=0):
        super().__init__("wars", seed)

    def hero(self, name="Kit", *weapons, rp=0, cp=0, ancestry="cainite", sheet=None, **typed):
        """Level 1 and trained with weapons (+3), with AC 15, 40 HP and every modifier +0."""
        whole = {
            "name": name,
            "ancestry": ancestry,
            "boosts": BOOSTS[ancestry],
            "ranks": {"weapons": "trained"},
            "typed": {**dict.fromkeys(ABILITIES, 0), "ac": 15, "hp": 40, **typed},
            "weapons": [WEAPONS[weapon] for weapon in weapons or ["Bronze Longsword"]],
            **(sheet or {}),
        }
        return self.do("enlist", sheet=whole, rp=rp, cp=cp, invite=True)

    def foe(self, name="Ogre", sheet=None, **typed):
        """AC 15, 200 HP, and a club at +10 for 2d20."""
        numbers = {"ac": 15, "hp": 200, "initiative": 0, "will": 2, "athletics": 5, **typed}
        whole = {"name": name, "typed": numbers, "weapons": [CLUB], **(sheet or {})}
        return self.do("enlist", sheet=whole, side="foe")

    def being(self, name, **typed):
        sheet = {**BEINGS[name], "typed": {**BEINGS[name]["typed"], "initiative": 0, **typed}}
        return self.do("enlist", sheet=sheet, side="foe")

    def fight(self, *order):
        """Begin a fight in this order, at the first one's turn."""
        bonuses = {who: -100 * place for place, who in enumerate(order)}
        self.do(
            "roll_initiative", characters=order, naturals=dict.fromkeys(order, 10), bonuses=bonuses
        )
        self.do("next_turn")

    def turn_of(self, who):
        self.do("next_turn")
        while self.shown["fight"]["current"] != who:
            self.do("next_turn")

    def row(self, who):
        row = next(row for row in self.shown["rows"] if row["id"] == who)
        return {**row, **row["gauges"]}

    def tags(self, who):
        return [tag["text"] for tag in self.row(who)["tags"]]

    def card(self, who):
        return self.preview("inspect", character=who)

    def number(self, who, key):
        numbers = self.card(who)["numbers"]
        stat = next(one for one in (*numbers["basics"], *numbers["checks"]) if one["key"] == key)
        return stat["total"] and stat["total"]["value"]

    def menu(self, who):
        return {one["label"]: one for part in self.card(who)["menu"].values() for one in part}

    @property
    def matters(self):
        return self.shown["matters"]

    def offers(self):
        return offers_to(self)

    def choose(self, words, *faces, **fields):
        return choose(self, words, *faces, **fields)

    def strike(self, who, target, natural, *damage, weapon=None, **fields):
        """With real dice. Returns the attack's total, with its parts."""
        weapon = weapon or self.game.world.actor(who).sheet.weapons[0].name
        self.do("strike", character=who, weapon=weapon, target=target, faces=[natural], **fields)
        attack = self.total("Attack")
        if damage:
            self.choose("Roll the dice", *damage)
        return attack

    def dealt(self, who, target, natural, *damage, **fields):
        """Strike, let the damage land, and return what the target lost."""
        before = self.row(target)["wounds"]
        self.strike(who, target, natural, *damage, **fields)
        self.choose("Apply")
        return self.row(target)["wounds"] - before

    def hurt(self, who, amount, kind="slashing", **fields):
        before = self.row(who)["wounds"]
        self.do("hurt", character=who, dice=str(amount), damage_type=kind, **fields)
        self.choose("Apply")
        return self.row(who)["wounds"] - before

    def total(self, label):
        """The latest move's total with this label."""
        lines = self.play["undo"]["lines"]
        return next(one for line in lines for one in line["totals"] if one["label"] == label)

    @property
    def last(self):
        return " ".join(line["text"] for line in self.play["undo"]["lines"])


class Camp(Party):
    """Any field of a move that is one of these names stands for its id."""

    def __init__(self):
        super().__init__()
        powers = ["possession", "bargain"]
        self.ids = {
            "Kit": self.hero(rp=9, sheet={"spells": SPELLS, "powers": powers}),
            "Ada": self.hero("Ada", rp=9),
            "Ogre": self.foe(),
            "Spears": self.do("muster", name="Spears", side="party"),
            "Slings": self.do("muster", name="Slings", side="party"),
            "Horde": self.do("muster", name="Horde", side="foe"),
        }
        self.do("roll_initiative", characters=[self.ids["Ogre"]])

    def make(self, move, device=None, **more):
        kind, fields = move
        return (device or self).do(kind, **self._named(fields), **more)

    def _named(self, value):
        if isinstance(value, dict):
            return {key: self._named(one) for key, one in value.items()}
        if isinstance(value, list):
            return [self._named(one) for one in value]
        return self.ids.get(value, value)


def kit(kind, **fields):
    return kind, {"character": "Kit", **fields}


def offers_to(device):
    matters = device.shown["matters"]
    return {one["label"]: one for matter in matters for one in matter["offers"] + matter["settle"]}


def choose(device, words, *faces, **fields):
    """Tap the first button of the waiting matters that has these words on it."""
    offers = [
        offer
        for matter in device.shown["matters"]
        for offer in matter["settle"] + matter["offers"] + matter["more"]
    ]
    found = [offer for offer in offers if words in offer["label"]]
    assert found, f"No “{words}” among {[offer['label'] for offer in offers]}"
    command = dict(found[0]["command"])
    return device.do(command.pop("type"), **{**command, "faces": faces or None, **fields})


def parts(total):
    return {part["label"]: part["amount"] for part in total["parts"] if part["counts"]}
