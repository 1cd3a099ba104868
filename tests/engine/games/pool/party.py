"""A pool game with short ways to set a scene."""

from tests.support.evening import Tablet

SWORD = {"name": "Sword", "difficulty": 4, "damage": 3}
POWERS = [
    {"name": "Celerity", "kind": "technique", "soul": 1, "extra_actions": 1},
    {"name": "Ward", "kind": "divine", "cost": 1, "reflexive": True},
    {"name": "Vines", "kind": "nature", "cost": 1},
    {"name": "Bolt", "kind": "arcane", "cost": 2, "talent": "intellect", "skill": "Spellcraft"},
]


def skills(**levels):
    return [{"name": name.replace("_", " "), "level": level} for name, level in levels.items()]


class Party(Tablet):
    def __init__(self, seed=0, **settings):
        super().__init__("pool", seed)
        self.do("edit_settings", changes={"weapons": [SWORD], "powers": POWERS, **settings})

    def add(self, name="Kit", *, npc=False, soul=0, **sheet):
        """Talents are 2 unless given. With no Soul points, each roll is kept at once."""
        who = self.do("create_character", sheet={"name": name, **sheet}, npc=npc)
        self.set(who, soul=soul)
        return who

    def set(self, who, **vitals):
        self.do("set_vitals", character=who, changes=vitals)

    def one(self, who):
        return next(one for one in self.shown["characters"] if one["id"] == who)

    def vital(self, who, what):
        return self.one(who)["vitals"][what]

    def roll(self, who, faces, talent="dexterity", skill="", difficulty=4, **more):
        fields = {"talent": talent, "skill": skill, "difficulty": difficulty, **more}
        self.do("roll", character=who, faces=faces, **fields)
        return self.shown["rolls"][0]

    def prospect(self, command, who, **fields):
        """The dice and the difficulty. A plain roll is taken at 4."""
        seen = self.preview(command, character=who, **fields)
        seen = seen[2] if command == "roll" else seen
        return seen["pool"]["value"], seen["difficulty"]["value"]

    def fight(self, *lineup):
        """Begin a fight in this order, at the first turn."""
        self.do("start_fight", characters=list(lineup))
        for place, who in enumerate(lineup):
            self.do("roll_initiative", character=who, successes=len(lineup) - place)
        self.do("next_turn")

    def hit(self, who, target, successes, weapon="", **more):
        self.do("attack", character=who, target=target, weapon=weapon, successes=successes, **more)
        return self.shown["blows"][-1]["id"] if self.shown["blows"] else None

    @property
    def lineup(self):
        return [one["who"]["name"] for one in self.shown["fight"]["lineup"]]


def duel(gm, **sheet):
    kit = gm.add(weapons=["Sword"], **sheet)
    foe = gm.add("Foe", npc=True, weapons=["Sword"])
    gm.fight(kit, foe)
    return kit, foe
