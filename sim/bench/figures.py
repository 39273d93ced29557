"""A measured figure beside its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def met(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return not too_high and (self.at_least is None or self.value >= self.at_least)

    def line(self) -> str:
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        target = ", ".join(f"{name} {bound:g}" for name, bound in bounds if bound is not None)
        missed = "" if self.met() else "  MISSED"
        return f"  {self.what:58}{round(self.value, 2):>8g} {self.unit:6}{target}{missed}".rstrip()
