"""Bonuses and penalties, and how they stack."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from webapp.engine.games.wars.sheet import Number
from webapp.engine.records.kinds import Label
from webapp.engine.table.totals import Part, Total, add_up

Kind = Literal["untyped", "status", "circumstance"]


@dataclass(frozen=True)
class Modifier:
    label: Label
    amount: Number
    kind: Kind = "untyped"


def stack(label: str, modifiers: Iterable[Modifier]) -> Total:
    """Of each kind, only the best bonus and the worst penalty count. The rest stay listed."""
    listed = list(modifiers)
    strongest: dict[tuple[Kind, bool], int] = {}
    for index, one in sorted(enumerate(listed), key=lambda entry: -abs(entry[1].amount)):
        strongest.setdefault((one.kind, one.amount > 0), index)
    parts = (
        Part(one.label, one.amount)
        if one.kind == "untyped"
        else Part(f"{one.label} ({one.kind})", one.amount, index in strongest.values())
        for index, one in enumerate(listed)
    )
    return add_up(label, *parts)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
