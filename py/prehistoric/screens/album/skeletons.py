"""Skeletons, as far as a person's bones have built them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, cos, dist, pi, sin
from typing import NamedTuple

from prehistoric.core.board import Point
from prehistoric.drawing.markup import Markup, classes, join, tag
from prehistoric.drawing.pictures import inset
from prehistoric.screens.album.dinosaurs import DINOSAURS, SIZE, Curve, Dinosaur

BONES = 6
"""How many make one skeleton: skull, neck, ribs, tail, hind legs and front legs."""
_VERTEBRA = 12  # from one to the next
_FAR_LEG = -20  # how far it stands behind the near one


class Dig(NamedTuple):
    """How far a number of bones gets: the finished skeletons, and the one in the making.

    After the last dinosaur the first is dug up again, so `finished` counts each kind.
    """

    finished: dict[Dinosaur, int]
    current: Dinosaur
    bones: int


def dig_of(bones: int) -> Dig:
    whole, rest = divmod(bones, BONES)
    laps, extra = divmod(whole, len(DINOSAURS))
    counts = {dinosaur: laps + (n < extra) for n, dinosaur in enumerate(DINOSAURS)}
    return Dig({dinosaur: count for dinosaur, count in counts.items() if count}, DINOSAURS[extra], rest)


def skeleton(dinosaur: Dinosaur, bones: int = BONES, *, newest: bool = False) -> Markup:
    """The bones that are still to be found are faint. With `newest`, the last one found stands out."""
    in_order_found = (_skull, _neck, _ribs, _tail, _hind_legs, _front_legs)
    back_to_front = (_tail, _neck, _ribs, _front_legs, _hind_legs, _skull)
    found = in_order_found[:bones]
    groups = (
        tag(
            "g",
            part(dinosaur),
            class_=classes(missing=part not in found, newest=newest and part in found[-1:]),
        )
        for part in sorted(back_to_front, key=found.__contains__)
    )
    return inset(groups, size=SIZE, css_class="skeleton")


def _skull(dinosaur: Dinosaur) -> Markup:
    return _placed(dinosaur.neck[-1], _plate(dinosaur.skull), tag("path", d=dinosaur.holes, class_="hole"))


def _neck(dinosaur: Dinosaur) -> Markup:
    return _spine(dinosaur.neck, 7, 5)


def _ribs(dinosaur: Dinosaur) -> Markup:
    ribs = "".join(
        f"M{x:.0f} {y:.0f}q10 {length / 2:.0f} -3 {length:.0f}"
        for share, (x, y), _angle in _along(dinosaur.back, 13)
        if 0.2 < share < 1
        for length in [dinosaur.ribs * (0.55 + 0.45 * sin(pi * share))]
    )
    return join(_ornaments(dinosaur), _long_bones(ribs, 3.5), _spine(dinosaur.back, 8, 7))


def _ornaments(dinosaur: Dinosaur) -> Markup | None:
    if dinosaur.on_the_back == "sail":
        rays = (
            f"M{x:.0f} {y:.0f}l{(share - 0.5) * 24:.0f} {-30 - 56 * sin(pi * share):.0f}"
            for share, (x, y), _angle in _along(dinosaur.back, 10)
        )
        return _long_bones("".join(rays), 3.5)
    if dinosaur.on_the_back == "plates":
        return _row(dinosaur.back, 27, "M-6 0L-14-24L0-48L14-24L6 0Z")
    return _row(dinosaur.back, 19, "M-9-4L-2-24L9-4Z") if dinosaur.on_the_back else None


def _tail(dinosaur: Dinosaur) -> Markup:
    weapon = _placed(dinosaur.tail[-1], _plate(dinosaur.on_the_tail)) if dinosaur.on_the_tail else None
    return join(weapon, _spine(dinosaur.tail, 9, 1.5))


def _hind_legs(dinosaur: Dinosaur) -> Markup:
    hip = _plate("M-24-10Q0-22 24-10Q26 2 10 6Q0 14-10 6Q-26 2-24-10Z")
    return join(_legs(dinosaur.hind_leg, 9), _placed(dinosaur.hind_leg[0], hip))


def _front_legs(dinosaur: Dinosaur) -> Markup:
    stands = dinosaur.front_leg[-1][1] == dinosaur.hind_leg[-1][1]
    shoulder = _plate("M-18-20Q-10-26-6-18L8-2Q8 8-2 6Z")
    return join(_legs(dinosaur.front_leg, 8 if stands else 4), _placed(dinosaur.front_leg[0], shoulder))


def _legs(joints: Sequence[Point], width: float) -> Markup:
    """The far leg and the near one. Each bone is outlined by itself, so that the joints show."""
    far = [joints[0], *((x + _FAR_LEG * width / 9, y) for x, y in joints[1:])]
    return join(
        _long_bones(f"M{a[0]:.0f} {a[1]:.0f}L{b[0]:.0f} {b[1]:.0f}", width * (1 - n / 7))
        for leg in (far, joints)
        for n, (a, b) in enumerate(pairwise(leg))
    )


def _spine(curve: Curve, first: float, last: float) -> Markup:
    """Vertebrae across a curve, which taper from `first` to `last` on each side of it."""
    marks = []
    for share, (x, y), angle in _along(curve, _VERTEBRA):
        reach = first + (last - first) * share
        dx, dy = -sin(angle) * reach, cos(angle) * reach
        marks.append(f"M{x - dx:.1f} {y - dy:.1f}l{2 * dx:.1f} {2 * dy:.1f}")
    cord = "M{} {}Q{} {} {} {}".format(*(number for point in curve for number in point))
    return _long_bones(cord + "".join(marks), 5)


def _along(curve: Curve, gap: float) -> Iterator[tuple[float, Point, float]]:
    """Points about `gap` apart: each one's share of the way, its place, and the curve's direction there."""
    start, control, end = (complex(*point) for point in curve)
    steps = round((dist(curve[0], curve[1]) + dist(curve[1], curve[2])) / gap)
    for share in (step / steps for step in range(steps + 1)):
        near, far = start + (control - start) * share, control + (end - control) * share
        point, heading = near + (far - near) * share, far - near
        yield share, (point.real, point.imag), atan2(heading.imag, heading.real)


def _row(curve: Curve, gap: float, outline: str) -> Markup:
    return join(
        tag("g", _plate(outline), transform=f"translate({x:.0f} {y:.0f})rotate({angle * 180 / pi:.0f})")
        for _share, (x, y), angle in _along(curve, gap)
    )


def _long_bones(path: str, width: float) -> Markup:
    return join(
        tag("path", d=path, class_="rim", stroke_width=width + 4),
        tag("path", d=path, class_="shaft", stroke_width=width),
    )


def _plate(outline: str) -> Markup:
    return tag("path", d=outline, class_="plate")


def _placed(at: Point, *shapes: Markup) -> Markup:
    return tag("g", shapes, transform=f"translate({at[0]} {at[1]})")
