"""Each field's room, however it came to be there."""

from math import dist, inf
from random import Random

import pytest

from prehistoric.screens.workshop.spacing import spacing_of


@pytest.mark.parametrize("seed", range(5))
def test_room_is_the_distance_to_the_nearest_other_field(seed):
    random, spacing = Random(seed), spacing_of({})
    for number in range(120):
        at = (random.randrange(8), random.randrange(8))  # So few places that some tie, and some coincide.
        if spacing.places and random.random() < 0.4:
            spacing = spacing.without(spacing.nearest(at))
        else:
            spacing = spacing.with_place(f"p{number}", at)
        places = spacing.places
        wanted = {
            name: min((dist(here, places[other]) for other in places if other != name), default=inf)
            for name, here in places.items()
        }
        assert spacing.room == spacing_of(places).room == wanted


def test_the_nearest_field_is_named():
    assert spacing_of({"a": (0, 0), "b": (10, 0)}).nearest((6, 3)) == "b"
    assert spacing_of({}).nearest((6, 3)) is None
