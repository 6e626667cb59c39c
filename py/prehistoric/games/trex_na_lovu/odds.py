"""The odds of a hunt: where a prey's turn will end, and which stars the hunter's next throw will reach."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from prehistoric.core.chance import FACES
from prehistoric.games.trex_na_lovu.board_tables import LONGEST_THROW, Loop, Network
from prehistoric.games.trex_na_lovu.roles import is_double, lengths

THROWS = list(product(FACES, repeat=2))
SUMS = Counter((sum(faces), is_double(faces)) for faces in THROWS)
LENGTHS = Counter(frozenset(lengths(faces)) for faces in THROWS)


@lru_cache(maxsize=1024)
def within_a_throw(loop: Loop, origin: str) -> tuple[str, ...]:
    """The fields where a prey could well end its run: two dice never make 1, and seldom 2."""
    on, back, _ = loop.run(origin, LONGEST_THROW, ())
    return (on + back)[2:]


@lru_cache(maxsize=4096)
def landings(loop: Loop, origin: str, occupied: frozenset[str], bonus: bool = False) -> Mapping[str, float]:
    """The odds of each field where a prey's turn ends, short of home and with a double's extra run."""
    on, back, _ = loop.run(origin, LONGEST_THROW, occupied)
    odds: dict[str, float] = defaultdict(float)
    for (length, double), ways in SUMS.items():
        end = (on + back)[length - 1]
        if end != loop.start:
            again = double and not bonus and length <= len(on)
            for field, share in (landings(loop, end, occupied, True) if again else {end: 1.0}).items():
                odds[field] += share * ways / len(THROWS)
    return odds


@lru_cache(maxsize=1024)
def pounces(network: Network, origin: str) -> Mapping[str, float]:
    """For each star within reach, the odds that one throw lets the hunter end on it."""
    stars_by_length = [network.stars.intersection(walks) for walks in network.walks(origin)]
    odds: dict[str, float] = defaultdict(float)
    for allowed, ways in LENGTHS.items():
        for star in sorted({star for length in allowed for star in stars_by_length[length]}):
            odds[star] += ways / len(THROWS)
    return odds
