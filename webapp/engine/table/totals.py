"""A number that can show its working."""

from dataclasses import dataclass
from typing import Annotated

from webapp.engine.records.kinds import Many, Remark
from webapp.engine.table.dice import Amount


@dataclass(frozen=True)
class Part:
    label: Remark
    amount: Amount
    counts: bool = True  # A part that is outranked stays listed, and adds nothing.

    def __str__(self) -> str:
        return f"{self.label} {self.amount:+}".replace(" -", " −") + (
            "" if self.counts else " (not counted)"
        )


@dataclass(frozen=True)
class Total:
    label: Remark
    value: Amount
    parts: Annotated[tuple[Part, ...], Many("parts of a total", 100)]

    def __str__(self) -> str:
        return f"{self.label} {self.value}: {', '.join(map(str, self.parts))}"


def add_up(label: str, *parts: Part) -> Total:
    return Total(label, sum(part.amount for part in parts if part.counts), parts)
