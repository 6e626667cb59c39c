"""Which cases of the browser tests run in CI, where there is time for only one of each test."""

from collections import Counter

QUICK_CASES = 1
SPREAD_OVER = ("game", "mode")


def quick_cases(tests):
    """For each test, given as its cases' parameters, the indexes of those to run.

    Each pick is the case whose game and mode have been met least, so the tests cover them all between them.
    """
    met, chosen = Counter(), []
    for cases in tests:
        topics = [[case[name] for name in SPREAD_OVER if name in case] for case in cases]
        left = list(range(len(cases)))
        chosen.append([])
        while left and len(chosen[-1]) < QUICK_CASES:
            pick = min(left, key=lambda n, topics=topics: sum(met[topic] for topic in topics[n]))
            left.remove(pick)
            chosen[-1].append(pick)
            met.update(topics[pick])
    return chosen
