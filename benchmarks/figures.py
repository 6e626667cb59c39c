"""Estimates with their 95% intervals."""

from collections.abc import Sequence
from math import ceil, floor, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Figure(NamedTuple):
    value: float
    low: float
    high: float

    def written(self, style: str, unit: str = "") -> str:
        return f"{self.value:{style}}{unit} ({self.low:{style}}–{self.high:{style}})"


def share(successes: int, trials: int) -> Figure:
    """Wilson's interval, which holds near 0% and 100% too."""
    value, weight = successes / trials, Z * Z / trials
    middle = (value + weight / 2) / (1 + weight)
    margin = Z * sqrt((value * (1 - value) + weight / 4) / trials) / (1 + weight)
    return Figure(value, max(middle - margin, 0), min(middle + margin, 1))


def mean(values: Sequence[float]) -> Figure:
    value, margin = fmean(values), Z * stdev(values) / sqrt(len(values))
    return Figure(value, value - margin, value + margin)


def quantile(values: Sequence[float], part: float) -> Figure:
    """Its interval comes from ranks, so it assumes nothing of the distribution."""
    ordered = sorted(values)
    rank, margin = part * len(ordered), Z * sqrt(len(ordered) * part * (1 - part))
    ranks = (ceil(rank), floor(rank - margin), ceil(rank + margin) + 1)
    return Figure(*(ordered[min(max(each, 1), len(ordered)) - 1] for each in ranks))
