"""The paces of play, as the table and Settings offer them."""

from prehistoric.drawing.words import _


def paces() -> dict[str, tuple[str, str]]:
    """Each one's words and picture."""
    return {
        "slow": (_("Slow"), "ui-snail"),
        "normal": (_("Steady"), "emoji-person-walking"),
        "fast": (_("Fast"), "ui-rabbit"),
        "instant": (_("No waiting"), "ui-last"),
    }
