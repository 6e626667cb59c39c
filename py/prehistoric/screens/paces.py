"""The paces of play, as the table and Settings offer them."""

from prehistoric.drawing.words import _


def paces() -> dict[str, tuple[str, str]]:
    """Each one's words and picture."""
    return {
        "slow": (_("Slow"), "emoji-snail"),
        "normal": (_("Steady"), "emoji-sauropod"),
        "fast": (_("Fast"), "emoji-rabbit"),
        "instant": (_("No waiting"), "emoji-high-voltage"),
    }
