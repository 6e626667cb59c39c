"""The fixed picture of Ostrov: sea, beach and jungle, shaped round whatever fields the board has."""

from math import atan2, dist
from random import Random

from prehistoric.core.board import Board, Field, Point
from prehistoric.drawing import terrain
from prehistoric.drawing.markup import Markup, classes, join, tag
from prehistoric.drawing.pictures import INK, PAINTS, circle, picture, trail

SEA, SHALLOWS, SAND, JUNGLE, LAGOON = "#3fb0e4", "#86dcf0", "#fbe9b7", "#bfe596", "#3fd6d0"
STONES = {
    "start": ("#b48cf0", "#6d3fc0", "egg"),
    "green": ("#62c878", "#22753e", "symbol-green"),
    "blue": ("#8cc4fa", "#2f6fc0", "symbol-blue"),
    "outer": ("#f7cf8b", "#b9813a", "footprint"),
    "white": ("#ffffff", "#1fa9b0", "lagoon"),
    "black": ("#33282a", "#f0562e", "emoji-fire"),
}
"""Each kind's paint, rim and emblem."""
TREES = ("palm", "cycad", "palm", "bush", "palm", "fern")
SEA_LIFE = (
    ("plesiosaur", 1.35),
    ("emoji-turtle", 0.85),
    ("emoji-tropical-fish", 0.55),
    ("emoji-fish", 0.5),
)
SEA_GRID = 14
HEADROOM = {"volcano": 3.6, "lagoon": 1.9}
VOLCANO_SIZE = 4.2
"""In radii of its field, which lies at its foot."""


def island(board: Board, width: float) -> Markup:
    """Each band of the shore is a broad stroke along all the arrows, with a cape behind every outer field."""
    ways, random = ways_of(board), Random(3)
    lagoon, volcano = board.only("lagoon"), board.only("volcano")
    capes = [(field.at, field.radius * (1.2 + 0.5 * random.random())) for field in board.of_kind("outer")]
    capes += [(lagoon.at, lagoon.radius * 1.05), (volcano.at, volcano.radius * 1.55)]
    shores = (
        join(
            trail(ways, paint, width * (1.15 + 2 * margin)),
            (circle(at, radius + width * margin, fill=paint) for at, radius in capes),
        )
        for paint, margin in ((SHALLOWS, 0.55), ("#fff", 0.33), (SAND, 0.28), (JUNGLE, 0))
    )
    return join(
        terrain.ground(board, SEA), _sea(board, width), shores, _inland(board, width), _trees(board, width)
    )


def _inland(board: Board, width: float) -> Markup:
    """Jungle all over the outer ring's inside, however few arrows cross it."""
    x, y = board.only("start").at
    ring = sorted(board.of_kind("outer", "white", "black"), key=lambda f: atan2(f.at[1] - y, f.at[0] - x))
    points = " ".join(f"{field.at[0]:g},{field.at[1]:g}" for field in ring)
    return tag(
        "polygon", points=points, fill=JUNGLE, stroke=JUNGLE, stroke_width=width, stroke_linejoin="round"
    )


def ways_of(board: Board) -> list[tuple[Point, ...]]:
    """Each pair of linked fields, once."""
    return sorted({tuple(sorted(ends)) for ends in terrain.strokes(board, board.links)})


def _sea(board: Board, width: float) -> Markup:
    """Creatures where the water is widest, and waves wherever else there is room."""

    def offshore(at: Point) -> float:
        return min(dist(at, field.at) - field.radius * HEADROOM.get(field.kind, 1) for field in board.fields)

    shares = [0.07 + 0.86 * n / SEA_GRID for n in range(SEA_GRID + 1)]
    depths = {
        at: offshore(at) for at in ((board.size[0] * x, board.size[1] * y) for x in shares for y in shares)
    }
    waves, creatures = list[Point](), list[Point]()
    for at in sorted(depths, key=depths.__getitem__, reverse=True):
        if depths[at] > width * 0.85 and all(dist(at, other) > width for other in (*waves, *creatures)):
            lonely = len(creatures) < len(SEA_LIFE) and all(
                dist(at, other) > width * 3 for other in creatures
            )
            (creatures if lonely else waves).append(at)
    crest = f"q{width / 8:.0f} {width / 8:.0f} {width / 4:.0f} 0"
    outline = "".join(f"M{x - width / 4:.0f} {y:.0f}{crest}{crest}" for x, y in waves)
    return join(
        tag("path", d=outline, class_="trail", stroke="#c9f1fb", stroke_width=width * 0.05),
        (picture(name, at, width * size) for (name, size), at in zip(SEA_LIFE, creatures, strict=False)),
    )


def _trees(board: Board, width: float) -> Markup:
    """On the beach, behind the outer fields."""
    middle, trees = board.only("start").at, []
    for n, field in enumerate(board.of_kind("outer")):
        at = terrain.between(
            middle, field.at, 1 + (field.radius + width * 0.3) / (dist(middle, field.at) or 1)
        )
        if all(dist(at, each.at) > each.radius * 1.6 for each in board.of_kind("lagoon", "volcano")):
            name = TREES[n % len(TREES)] if field.at[1] < middle[1] else TREES[1::2][n % 3]
            size = width * (1.15 if name == "palm" else 0.62)
            trees.append(picture(name, (at[0], at[1] - size * 0.22), size, mirrored=n % 2 == 0))
    return join(trees)


def stone(field: Field) -> Markup:
    """The rings' emblems are faint, so that the start and the two deciding fields stand out."""
    paint, rim, emblem = STONES[field.kind]
    if field.kind in ("green", "blue", "outer"):
        return join(
            terrain.stone(field, paint, rim), picture(emblem, field.at, field.radius, color=rim, opacity=0.6)
        )
    ring = circle(field.at, field.radius, fill="none", stroke=rim, stroke_width=field.radius * 0.16)
    return join(terrain.stone(field, paint, rim), ring, picture(emblem, field.at, field.radius * 1.35))


def lagoon(field: Field) -> Markup:
    (x, y), radius = field.at, field.radius
    return join(
        circle(field.at, radius * 1.16, fill=SAND),
        circle(field.at, radius, fill=LAGOON, stroke="#fff", stroke_width=radius * 0.06),
        circle(field.at, radius * 0.68, fill="#7fe9df"),
        circle(field.at, radius * 0.36, fill="#b8f6ee"),
        picture("lily", (x - radius * 0.5, y - radius * 0.35), radius * 0.55),
        picture("lily", (x + radius * 0.5, y + radius * 0.45), radius * 0.45),
        picture("palm", (x - radius * 0.95, y - radius * 1.1), radius * 1.6),
        picture("palm", (x + radius * 0.55, y - radius * 1.5), radius * 1.35, mirrored=True),
    )


def volcano(field: Field) -> Markup:
    size = field.radius * VOLCANO_SIZE
    return picture("fire-mountain", (field.at[0], field.at[1] - size * 0.22), size)


def crater(field: Field) -> Point:
    return (field.at[0], field.at[1] - field.radius * VOLCANO_SIZE * 0.5)


def smoke(field: Field, *, rising: bool) -> Markup:
    puffs = (circle(crater(field), field.radius * 0.3) for _ in range(3))
    return tag("g", puffs, class_=classes("smoke", rising=rising))


def spray(at: Point, size: float, paint: str, rim: str = INK) -> Markup:
    """Drops of water or lava that fly up and fall. The style sheet sends each its own way."""
    drops = (circle((0, 0), 7 + 3 * (n % 3), fill=paint, stroke=rim, stroke_width=2) for n in range(9))
    return tag(
        "g", drops, class_="spray", transform=f"translate({at[0]:.0f} {at[1]:.0f}) scale({size / 100:.2f})"
    )


def eruption(field: Field) -> Markup:
    at = crater(field)
    blast = tag("g", picture("emoji-collision", at, field.radius * 2.6), class_="blast")
    return join(blast, spray(at, field.radius * 2, "#f0562e", PAINTS["yellow"]))


def splash(field: Field) -> Markup:
    rings = (circle(field.at, field.radius * 1.15, stroke_width=field.radius * 0.08) for _ in range(3))
    return join(tag("g", rings, class_="ripples"), spray(field.at, field.radius * 1.9, "#2fb4f0", "#fff"))
