"""How well memory cards are read on our drawn tables: in one photo, as a deck, and through a game."""

from collections import Counter
from random import Random

from benchmarks.report import Table
from prehistoric.cli.watch_cards import card_lines, card_match
from prehistoric.computer.search import at_once
from prehistoric.core.fault import Fault
from prehistoric.vision.cards.cutting import cut_cards
from prehistoric.vision.cards.photo import read_cards
from prehistoric.vision.pixels import Pyramid
from tests.support.card_scenes import CardClip, CardScene
from tests.support.tabletop import DAY, DUSK, LAMP, pixels_of

FIRST_SEED = 2_000_000  # The network was trained on lower seeds.
TABLES, GAMES, ATTEMPTS = 20, 2, 4
SLANTS, LIGHTS = (0, 35, 50), (DAY, LAMP, DAY, DUSK, DAY)
MEASURES = {
    "exact": "Photos exact: the cards, those that are up, and the pair",
    "misjudged": "Photos with a pair misjudged",
    "paired": "Decks cut out and paired with nothing to correct",
    "followed": "Attempts followed with no tap",
    "accused": "Attempts with a mistake called that was none",
}


def measure(scale: float) -> dict[str, Table]:
    columns = []
    for slant in SLANTS:
        seeds = range(FIRST_SEED + 1000 * slant, FIRST_SEED + 1000 * slant + max(round(TABLES * scale), 1))
        trials = [trial for seed in seeds for trial in (*photo(seed, slant), *deck(seed, slant))]
        trials += [trial for seed in seeds[: max(round(GAMES * scale), 1)] for trial in game(seed, slant)]
        tally = Counter(trials)
        columns.append([f"{tally[key, True]} of {tally[key, True] + tally[key, False]}" for key in MEASURES])
    rows = zip(MEASURES.values(), *columns, strict=True)
    return {"cards": [["Measure", *(f"At {slant}°" for slant in SLANTS)], *map(list, rows)]}


def deal(seed: int, slant: int) -> CardScene:
    """From 8 to 40 cards, scattered in a third of the deals."""
    random = Random(seed)
    view = {"slant": slant, "turn": random.gauss(0, 8), "light": LIGHTS[seed % len(LIGHTS)]}
    return CardScene(random.randint(4, 20), seed=seed, rows=random.random() < 0.65, **view)


def two_cards(scene: CardScene, left: list[int], random: Random) -> tuple[int, int, bool]:
    """Two places, and whether they are a pair, as half of them are."""
    first = random.choice(left)
    twin = scene.twin_of(first)
    other = twin if random.random() < 0.5 else random.choice([n for n in left if n != first])
    return first, other, other == twin


def photo(seed: int, slant: int) -> list[tuple[str, bool]]:
    scene = deal(seed, slant)
    *up, pair = two_cards(scene, list(range(len(scene.cards))), Random(seed))
    found = at_once(read_cards(Pyramid(pixels_of(scene.frame(scene.turned(*up))))))
    exact = (len(found.cards), len(found.up), found.pair) == (len(scene.cards), 2, pair)
    return [("exact", exact), ("misjudged", found.pair not in (None, pair))]


def deck(seed: int, slant: int) -> list[tuple[str, bool]]:
    scene = deal(seed, slant)
    pixels = pixels_of(scene.frame(scene.turned(*range(len(scene.cards)))))
    try:
        cut = at_once(cut_cards(pixels, 8))
    except Fault:
        return [("paired", False)]
    shown = [
        min(scene.cards, key=lambda card: abs(scene.view.pixel(card.at) - found.at)).picture
        for found in at_once(read_cards(Pyramid(pixels))).cards
    ]
    is_whole = len(shown) == len(scene.cards) == 2 * len(cut.pairs)
    return [("paired", is_whole and all(shown[one] == shown[other] for one, other in cut.pairs))]


def game(seed: int, slant: int) -> list[tuple[str, bool]]:
    """An attempt is followed if the score and the turn are right after it, so one slip spoils the rest."""
    scene, random, seats = deal(seed, slant), Random(seed), ["red", "green"]
    clip, pairs = CardClip(scene).wait(2), dict.fromkeys(seats, 0)
    ends: list[tuple[float, object]] = []
    match = card_match(seats, None, {})
    while len(ends) < ATTEMPTS and (left := [n for n, card in enumerate(clip.cards) if card]):
        one, other, is_pair = two_cards(scene, left, random)
        clip.turn(one).wait(0.8).turn(other).wait(1.2)
        (clip.collect if is_pair else clip.turn)(one, other).wait(1.2)
        pairs[seats[0]] += is_pair
        seats = seats if is_pair else seats[::-1]
        ends.append((clip.seconds, (dict(pairs), seats[0])))
    lines = list(card_lines(match, ((at, pixels_of(frame)) for at, frame in clip.frames())))
    trials, began = [], 0.0
    for end, truth in ends:
        last = next((line.get("position") for at, line in reversed(lines) if at < end), None)
        trials.append(("followed", last is not None and (last["pairs"], last["turn"]) == truth))
        trials.append(("accused", any("mistake" in line for at, line in lines if began <= at < end)))
        began = end
    return trials
