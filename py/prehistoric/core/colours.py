"""The box's colours (ALL-2)."""

RED, BLUE, GREEN, YELLOW, BROWN, WHITE = "red", "blue", "green", "yellow", "brown", "white"
HUNTER = "hunter"

PLAYER_COLOURS = (RED, BLUE, GREEN, YELLOW)
CLOCKWISE = (*PLAYER_COLOURS, BROWN, WHITE, HUNTER)
STAND_INS = ("black", WHITE, "orange", "purple", "pink", BROWN)
"""The colours in which any of the four players can be shown instead."""
DIE_COLOURS = (YELLOW, GREEN, BROWN, WHITE, BLUE, RED)


def colour_of(face: int) -> str:
    return DIE_COLOURS[face - 1]


def face_of(colour: str) -> int:
    return DIE_COLOURS.index(colour) + 1
