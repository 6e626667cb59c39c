import re

import pytest

from prehistoric.drawing.marks import arrow


@pytest.mark.parametrize(
    ("one", "other"),
    [((40, 5), (50, 5)), ((5, 40), (5, 60)), ((95, 30), (95, 70)), ((20, 95), (80, 95))],
)
def test_an_arrow_along_an_edge_stays_on_the_board(one, other):
    for ends in ((one, other), (other, one)):
        paths = re.findall(r' d="([^"]*)"', arrow(*ends, 9, (100, 100)))
        numbers = [float(each) for each in re.findall(r"-?[\d.]+", " ".join(paths))]
        assert 0 < min(numbers) < max(numbers) < 100
