"""The app's language. English is the source text; gettext catalogues hold the others."""

import gettext
import io
from collections.abc import Iterable
from functools import cache

from prehistoric.core import resources
from prehistoric.core.fault import Fault, Refusal
from prehistoric.drawing.seats import shown

LANGUAGES = {"cs": "Čeština", "en": "English", "fr": "Français"}
_language = "en"


def use_language(code: str) -> None:
    global _language
    _language = code


def language() -> str:
    return _language


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(resources.read(f"locales/{code}.mo")))


def _(text: str, /, **facts: object) -> str:
    """Translate a text and fill in its facts: `_("{name} wins!", name=name)`."""
    return _catalogue(_language).gettext(text).format(**facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """As `_`, in the form that suits `count`, which fills `{count}`."""
    return _catalogue(_language).ngettext(singular, plural, count).format(count=count, **facts)


def pgettext(context: str, text: str, /, **facts: object) -> str:
    """As `_`, for a text that is translated differently from place to place."""
    return _catalogue(_language).pgettext(context, text).format(**facts)


def colour_name(colour: str) -> str:
    """A colour of the die or of a field. Players go by `default_name`, so the two are never confused."""
    names = {
        "red": _("red"),
        "blue": _("blue"),
        "green": _("green"),
        "yellow": _("yellow"),
        "brown": _("brown"),
        "white": _("white"),
        "black": _("black"),
        "orange": _("orange"),
        "purple": _("purple"),
        "pink": _("pink"),
    }
    return names.get(colour, colour)


def default_name(seat: str) -> str:
    names = {
        "red": _("Red Dino"),
        "blue": _("Blue Dino"),
        "green": _("Green Dino"),
        "yellow": _("Yellow Dino"),
        "brown": _("Brown Dino"),
        "white": _("White Dino"),
        "black": _("Black Dino"),
        "orange": _("Orange Dino"),
        "purple": _("Purple Dino"),
        "pink": _("Pink Dino"),
    }
    return names.get(shown(seat), "T-Rex")


def explain(reason: Fault | Refusal) -> str:
    """A fault or a refusal as a sentence. The facts `colour` and `player` are translated too."""
    facts = dict(reason.facts)
    if "colour" in facts:
        facts["colour"] = colour_name(str(facts["colour"]))
    if "player" in facts:
        facts["player"] = default_name(str(facts["player"]))
    return _(reason.template, **facts)


def all_of(items: Iterable[object]) -> str:
    """A list in words: "2, 3 and 5"."""
    *most, last = map(str, items)
    return _("{most} and {last}", most=", ".join(most), last=last) if most else last


def one_of(items: Iterable[object]) -> str:
    """A choice in words: "2, 3 or 5"."""
    *most, last = map(str, items)
    return _("{most} or {last}", most=", ".join(most), last=last) if most else last
