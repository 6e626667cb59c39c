"""The real dinosaurs whose skeletons the album builds, each with one true fact.

Each faces right in a drawing of `SIZE`, with its feet on y = 208.
"""

from typing import Literal, NamedTuple, TypeAlias

from prehistoric.core.board import Point
from prehistoric.core.fault import N_

SIZE = (400, 220)
Curve: TypeAlias = tuple[Point, Point, Point]
"""A quadratic Bézier curve: its start, its control point and its end."""


class Dinosaur(NamedTuple):
    """One kind of dinosaur, and the measures of its skeleton.

    `skull` and `holes` are SVG paths whose origin is the neck's end. A leg runs from its top to its toes.
    """

    name: str
    fact: str
    tail: Curve
    back: Curve
    neck: Curve
    ribs: float
    hind_leg: tuple[Point, ...]
    front_leg: tuple[Point, ...]
    skull: str
    holes: str
    on_the_back: Literal["plates", "sail", "studs"] | None = None
    on_the_tail: str = ""
    """An SVG path, whose origin is the tail's tip."""


def _hole(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0"


def _teeth(x: float, y: float, count: int, length: float) -> str:
    """A row that hangs from (x, y), drawn from right to left."""
    return f"L{x} {y}" + f"l-3 {length}l-3 {-length}" * count


DINOSAURS = (
    Dinosaur(
        "Tyrannosaurus",
        N_("The biggest teeth of Tyrannosaurus were as long as bananas."),
        tail=((180, 84), (95, 78), (12, 112)),
        back=((180, 84), (225, 74), (268, 86)),
        neck=((268, 86), (290, 86), (302, 56)),
        ribs=54,
        hind_leg=((182, 92), (208, 138), (176, 174), (188, 204), (214, 206)),
        front_leg=((268, 108), (276, 126), (292, 124), (298, 132)),
        skull="M-6-10Q2-34 30-30L72-20Q86-15 84 2"
        + _teeth(82, 2, 9, 9)
        + "L20 8L74 28Q72 38 58 36L6 26Q-8 12-6-10Z",
        holes=_hole(22, -15, 6) + _hole(45, -11, 7) + _hole(72, -10, 2.5),
    ),
    Dinosaur(
        "Triceratops",
        N_("Triceratops had three horns on its face, and ate plants."),
        tail=((135, 92), (75, 98), (18, 160)),
        back=((135, 92), (190, 76), (250, 114)),
        neck=((250, 114), (268, 122), (290, 120)),
        ribs=62,
        hind_leg=((135, 100), (152, 146), (130, 186), (134, 205), (154, 206)),
        front_leg=((244, 128), (232, 168), (248, 203), (264, 206)),
        skull="M-2 10Q-34-20-24-62Q10-66 26-24L84-52L46-14L64-4L80-24L80 6Q94 18 88 36L76 26L50 28L76 36"
        "Q44 50 8 28Z",
        holes=_hole(32, -4, 5) + _hole(68, 12, 4.5),
    ),
    Dinosaur(
        "Stegosaurus",
        N_("Stegosaurus defended itself with four sharp spikes on its tail."),
        tail=((160, 82), (100, 84), (36, 122)),
        back=((160, 82), (225, 76), (275, 130)),
        neck=((275, 130), (300, 152), (334, 152)),
        ribs=56,
        hind_leg=((162, 92), (174, 146), (160, 192), (162, 205), (182, 206)),
        front_leg=((266, 142), (256, 174), (268, 203), (282, 206)),
        skull="M-2-8Q14-16 28-6L48 4Q50 10 44 11L20 8L40 16Q14 22-2 8Z",
        holes=_hole(14, -2, 3.5),
        on_the_back="plates",
        on_the_tail="M6-4L-24-34L14-10ZM22-12L8-52L31-17ZM4 2L-30 4L6-5ZM20-2L-8 28L12-2Z",
    ),
    Dinosaur(
        "Brachiosaurus",
        N_("The front legs of Brachiosaurus were longer than its hind legs."),
        tail=((150, 132), (95, 140), (30, 176)),
        back=((150, 132), (190, 112), (236, 106)),
        neck=((236, 106), (288, 92), (306, 24)),
        ribs=46,
        hind_leg=((150, 138), (158, 172), (150, 204), (166, 206)),
        front_leg=((234, 118), (228, 160), (236, 204), (248, 206)),
        skull="M-6 0Q-4-12 6-12Q16-24 24-8L40-2Q44 6 38 8L16 6L34 13Q8 16-6 0Z",
        holes=_hole(5, -3, 3) + _hole(16, -9, 2.5),
    ),
    Dinosaur(
        "Velociraptor",
        N_("Velociraptor had feathers, but it could not fly."),
        tail=((190, 96), (100, 86), (10, 70)),
        back=((190, 96), (228, 90), (262, 100)),
        neck=((262, 100), (296, 102), (300, 58)),
        ribs=38,
        hind_leg=((192, 102), (218, 136), (180, 172), (194, 204), (220, 206)),
        front_leg=((262, 114), (250, 140), (284, 146), (300, 168)),
        skull="M-8-4Q0-22 22-17Q48-8 72-10Q80-6 76 2" + _teeth(74, 2, 8, 5) + "L18 5L70 14Q68 20 58 19L4 16Z",
        holes=_hole(14, -6, 6) + _hole(34, -5, 3.5),
    ),
    Dinosaur(
        "Parasaurolophus",
        N_("The long crest of Parasaurolophus was hollow, like a trumpet."),
        tail=((165, 88), (90, 84), (12, 122)),
        back=((165, 88), (220, 76), (264, 114)),
        neck=((264, 114), (310, 132), (322, 70)),
        ribs=52,
        hind_leg=((166, 96), (190, 142), (164, 180), (172, 204), (196, 206)),
        front_leg=((258, 128), (248, 164), (266, 202), (276, 206)),
        skull="M-8 0L0-16Q-24-36-52-36Q-60-44-50-49Q-6-50 26-14L56 10Q60 18 52 19L24 12L46 25Q10 28-8 0Z",
        holes=_hole(12, -4, 4.5) + _hole(42, 8, 2.5),
    ),
    Dinosaur(
        "Ankylosaurus",
        N_("Ankylosaurus had armour on its back and a club of bone on its tail."),
        tail=((160, 112), (105, 124), (44, 126)),
        back=((160, 112), (225, 90), (290, 130)),
        neck=((290, 130), (304, 138), (322, 142)),
        ribs=54,
        hind_leg=((164, 120), (178, 162), (162, 203), (182, 206)),
        front_leg=((280, 142), (268, 174), (282, 203), (298, 206)),
        skull="M0-8L-10-28L12-18Q42-20 58 4Q60 12 52 13L26 12L48 20Q26 28 12 20L-6 30L0 10Z",
        holes=_hole(24, -4, 4) + _hole(48, 4, 2.5),
        on_the_back="studs",
        on_the_tail="M6 0Q4-20-14-18Q-28-16-28-6Q-36 0-28 6Q-28 16-14 18Q4 20 6 0Z",
    ),
    Dinosaur(
        "Spinosaurus",
        N_("Spinosaurus had a tall sail on its back, and caught fish."),
        tail=((165, 118), (90, 116), (10, 146)),
        back=((165, 118), (215, 110), (264, 120)),
        neck=((264, 120), (292, 122), (302, 92)),
        ribs=42,
        hind_leg=((168, 124), (192, 156), (166, 184), (176, 204), (200, 206)),
        front_leg=((262, 134), (256, 158), (280, 168), (288, 182)),
        skull="M-6-4Q2-20 22-15L30-22L36-11L84-4Q92 0 88 6"
        + _teeth(86, 5, 9, 6)
        + "L18 6L82 19Q80 25 70 24L4 16Z",
        holes=_hole(14, -5, 4.5) + _hole(40, -3, 2.5),
        on_the_back="sail",
    ),
    Dinosaur(
        "Diplodocus",
        N_("Diplodocus was as long as two buses."),
        tail=((178, 124), (80, 140), (8, 84)),
        back=((178, 124), (212, 116), (248, 134)),
        neck=((248, 134), (318, 138), (358, 76)),
        ribs=42,
        hind_leg=((180, 130), (186, 168), (178, 204), (192, 206)),
        front_leg=((244, 144), (240, 176), (246, 204), (256, 206)),
        skull="M-5 0Q-2-13 10-10L32 4Q35 10 29 11L12 6L25 15Q4 15-5 0Z",
        holes=_hole(6, -2, 3),
    ),
)
