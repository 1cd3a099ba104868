"""Proficiency Ranks: the rank's bonus, plus level from Trained up."""

from webapp.engine.games.wars.sheet import Rank

RANKS: dict[Rank, int] = {"untrained": 0, "trained": 2, "expert": 4, "master": 6, "legendary": 8}


def proficiency(rank: Rank, level: int) -> int:
    return RANKS[rank] + level if RANKS[rank] else 0
