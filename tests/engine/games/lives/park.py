"""A Lives game with the cast of the rule text, and short ways to act in it."""

from tests.support.table import MINUTE, Device, Table, meet
from webapp.engine.games.lives.gamemaster.times import times
from webapp.engine.games.lives.items.belongings import belongings

CAST = {
    "Ed": (12, "Earth", "Green"),
    "Danny": (16, "Fire", "Red"),
    "Phil": (14, "Fire", "Gold"),
    "Sandy": (14, "Earth", "Violet"),
    "Una": (12, "Water", "Blue"),
    "Sol": (15, "Earth", "Orange"),
    "Ted": (13, "Water", "Teal"),
}
SPELL = "Drill of Pluto"


def side(name, **more):
    return {"name": name, "ka": CAST[name][0], **more}


class Park(Table):
    def __init__(self, *names, seed=0, **settings):
        super().__init__("lives", seed=seed)
        self.start = self.now
        self.ids = {}
        self.devices = {"Mara": self.gm}
        self.gm.play("edit_settings", changes=settings)
        for name in names or CAST:
            self.enrol(name, *CAST[name])

    def enrol(self, name, ka, element="", colour="", **more):
        lives = [{"spells": [{"name": SPELL}]}]
        sheet = {"name": name, "ka": ka, "element": element, "colour": colour, "lives": lives}
        _, created = self.gm.play("create_character", sheet=sheet | more, invite=True)
        self.ids[name] = created.id

    def __getitem__(self, name) -> Device:
        """A character's phone, or the second GM's. It starts with what Mara holds at first use."""
        if name not in self.devices:
            self.devices[name] = self.invite(name, "gm") if name == "Noor" else self.spare(name)
        return self.devices[name]

    def spare(self, name):
        return self.device_for(self.member(name).dossier.seat)

    def sync(self):
        meet(*self.devices.values())

    def at(self, minutes):
        """The time so many minutes into the game."""
        return self.start + minutes * MINUTE

    def member(self, name, gm=None):
        return next(one for one in (gm or self.gm).view().cast if one.id == self.ids[name])

    def persona(self, name):
        return self[name].view().characters[0]

    def times(self, name):
        phone = self[name]
        now = self.now + phone.skew
        return times(self.persona(name), phone.view().settings, now, self.utc_offset)

    def held_until(self, name):
        return {timer.kind: timer.until for timer in self.times(name).running}

    def pockets(self, name, place="carried"):
        return [
            (one.name, one.text) for one in belongings(self.persona(name)) if one.place == place
        ]

    def item(self, name, holder=None, text="", **thing):
        thing = {"name": name, "text": text, **thing}
        return self.gm.play("create_item", thing=thing, holder=self.ids.get(holder))[0].id

    def challenge(self, attacker, defender, *, winner, **more):
        """The defender's phone is the bag, and the given principal's stone comes out."""
        entered = 0 if winner == attacker else 1
        return self[defender].play("challenge", opponent=side(attacker), entered=entered, **more)[0]

    def cast(self, name, stone, gm=None, **more):
        fields = {"character": self.ids[name], "spell": SPELL, "stones": 6, "entered": stone}
        return (gm or self.gm).play("cast", **fields | more)[0]

    def retry(self, name, stone):
        return self.gm.play("retry", character=self.ids[name], entered=stone)[0]

    def plan(self, name, **more):
        return self.gm.preview(
            "cast", **{"character": self.ids[name], "spell": SPELL, "stones": 6} | more
        )
