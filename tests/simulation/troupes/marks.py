"""Every text that only one player, or only GMs, may read is marked, so that a leak can be seen."""

import re

PLAYERS = ["Ed", "Danny", "Phil", "Zoë", "O’Hara", "Una", "Sol", "Ted", "Kit", "Bo", "Wren", "Ash"]
_MARK = re.compile(r"#secret-[a-z0-9]+#")
GM_ONLY = "#secret-gm#"


def mark_of(player):
    return f"#secret-{PLAYERS.index(player)}#"


def marks_in(text):
    return set(_MARK.findall(text))
