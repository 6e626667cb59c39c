"""Pictures of dice, and the card that shows a fight with all five."""

from collections.abc import Iterator, Sequence

from prehistoric.core.board import Point
from prehistoric.core.chance import TWO_DICE, Die
from prehistoric.drawing.dice import die_shapes
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import CREAM, INK, PAINTS, TINTS, box, caption, picture
from prehistoric.drawing.seats import shown
from prehistoric.games.tyrannosaurus.state import THREE_DICE, attacker_wins

CARD: Point = (470, 236)


def placed(content: Markup, corner: Point, scale: float) -> Markup:
    return tag("g", content, transform=f"translate({corner[0]:.0f} {corner[1]:.0f}) scale({scale:.2f})")


def die_at(die: Die, face: int | None, at: Point, size: float) -> Markup:
    return placed(die_shapes(die, face), (at[0] - size / 2, at[1] - size / 2), size / 100)


def white_dice(faces: Sequence[int], at: Point, size: float) -> Markup:
    """A row of white dice, centred on a point."""
    left = at[0] - size * (len(faces) - 1) / 2
    return join(die_at("number", face, (left + size * n, at[1]), size) for n, face in enumerate(faces))


def duel(attacker: str, defender: str, attack: tuple[int, ...], defence: tuple[int, ...]) -> Markup:
    """A die that has not been thrown shows a question mark. Once all lie there, the winner is crowned."""
    width, height = CARD
    won = attacker_wins(attack, defence) if attack and defence else None
    return join(
        box((width / 2, height / 2), (width - 6, height - 6), 30, fill=CREAM, stroke=INK, stroke_width=6),
        _side(attacker, THREE_DICE.dice, attack, 64, won is True),
        _side(defender, TWO_DICE.dice, defence, 172, won is False),
    )


def _side(seat: str, dice: Sequence[Die], faces: tuple[int, ...], y: float, won: bool) -> Iterator[Markup]:
    rim = {"stroke": PAINTS[shown(seat)], "stroke_width": 8 if won else 2}
    yield box((CARD[0] / 2, y), (CARD[0] - 30, 96), 20, fill=TINTS[shown(seat)], **rim)
    yield tag("g", picture(f"dino-{seat}", (66, y), 86), class_="lively" if won else None)
    for n, die in enumerate(dice):
        yield die_at(die, faces[n] if faces else None, (154 + 78 * n, y), 72)
    yield caption(sum(faces) if faces else "?", (400, y + 4), 64)
    if won:
        yield picture("emoji-crown", (30, y - 36), 54)
