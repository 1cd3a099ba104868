"""Degrees of Success."""

from typing import Literal, get_args

Degree = Literal["critical failure", "failure", "success", "critical success"]
DEGREES: tuple[Degree, ...] = get_args(Degree)
CRITICAL_MARGIN = 10
NATURAL_STEPS = {1: -1, 20: 1}


def degree_of(natural: int, total: int, dc: int) -> Degree:
    """The total is compared first, and a natural 1 or 20 then moves the result one step."""
    margin = total - dc
    step = (margin > -CRITICAL_MARGIN) + (margin >= 0) + (margin >= CRITICAL_MARGIN)
    return DEGREES[min(max(step + NATURAL_STEPS.get(natural, 0), 0), len(DEGREES) - 1)]


def succeeded(degree: Degree | None) -> bool:
    return degree in ("success", "critical success")
