"""The stress track: what a runner starts with, and what an exchange costs."""

from webapp.engine.games.chase.lore import SEQUENCE
from webapp.engine.games.chase.settings import Settings


def starting_stress(body: int, soul: int) -> int:
    """Rule 3."""
    return 2 * (body + soul)


def is_tiring(exchange: int, settings: Settings) -> bool:
    """Whether an exchange costs everyone a point, besides what they fell short by (rule 8, A4)."""
    return settings.tire_every_exchange or exchange % SEQUENCE == 0
