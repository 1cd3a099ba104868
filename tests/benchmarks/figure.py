from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    key: str
    value: float
    working: str  # What was measured, and what it was divided by.
    most: float | None = None
    least: float | None = None
    promised: bool = False  # To miss it is a fault, whatever the machine.

    @property
    def target(self):
        bounds = (("≥", self.least), ("≤", self.most))
        return " ".join(f"{sign} {bound:g}" for sign, bound in bounds if bound is not None)

    @property
    def met(self):
        high = self.most is not None and self.value > self.most
        return not (high or (self.least is not None and self.value < self.least))
