"""Names that people type: of players, tables and boards."""

LONGEST_NAME = 40
_EMOJI_JOINER = "\u200d"


def tidy_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """The name on one line, with nothing in it that cannot be seen."""
    seen = (letter if letter.isprintable() or letter == _EMOJI_JOINER else " " for letter in typed)
    return " ".join("".join(seen).split())[:longest].rstrip()
