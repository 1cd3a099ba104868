"""“The Sundial Key”: a game for two GMs and twelve players, staged on a running server."""

from tests.support.table import FRIDAY_AT_ONE, MINUTE, Table
from webapp.engine.log.keys import invitation_code

PLAYERS = {
    "Ana": (12, "Earth", "Green"),
    "Ben": (16, "Fire", "Red"),
    "Cy": (14, "Fire", "Gold"),
    "Dee": (14, "Earth", "Violet"),
    "Eli": (12, "Water", "Blue"),
    "Fay": (13, "Air", "Sky"),
    "Gus": (15, "Moon", "Black"),
    "Hana": (11, "Water", "Teal"),
    "Ivo": (14, "Air", "Lime"),
    "Jo": (13, "Moon", "Pink"),
    "Kit": (15, "Earth", "Brown"),
    "Lou": (10, "Fire", "Orange"),
}
TEMPLARS = {"Tom": (14, "", "Wine"), "Rufus": (12, "", "Navy")}
COIN = {"name": "Stasis coin", "text": "Worn smooth, and always slightly warm."}
LETTER = {"name": "Letter", "text": "Come when the shadow touches the seven."}
EQUIPMENT = {"Cy": [COIN, LETTER], "Ivo": [{"name": "Compass", "text": "It points at the lake."}]}


def time_of(reading):
    """A clock time on the day of the game, which starts at 13:00."""
    hours, minutes = map(int, reading.split(":"))
    return FRIDAY_AT_ONE + ((hours - 13) * 60 + minutes) * MINUTE


def stage(server):
    """Returns each seat's invitation link, by name. Gus plays on paper, and Rufus is spare."""
    table = Table("lives")
    table.now = time_of("09:00")
    safety = {"stop_word": "Lantern", "meeting_place": "the pit", "ends_at": time_of("17:00")}
    table.gm.play("edit_settings", changes=safety)
    table.invite("Noor", "gm")
    for name, (ka, element, colour) in (PLAYERS | TEMPLARS).items():
        life = {"skills": ["Numerology", "Brawling"], "spells": [{"name": "Calling"}]}
        sheet = {"name": name, "ka": ka, "element": element, "colour": colour, "lives": [life]}
        table.gm.play(
            "create_character",
            sheet=sheet | {"secrets": [f"The secret of {name}"]},
            dossier={"npc": name in TEMPLARS},
            equipment=EQUIPMENT.get(name, []),
            invite=name not in ("Gus", "Rufus"),
        )
    table.gm.play("create_item", thing={"name": "The only key"}, where="the pit")
    status, reply = server.call(
        "exchange", invitation_code(table.gm.secret), {"events": table.gm.lines}
    )
    assert status == 200, reply
    return {seat.name: f"{server.url}/#join={seat.invitation}" for seat in table.gm.desk().seats}
