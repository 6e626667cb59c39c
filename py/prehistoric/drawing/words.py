"""The app's language. English is the source text; gettext catalogues hold the others."""

import gettext
import io
from collections.abc import Iterable
from functools import cache

from prehistoric.core import resources
from prehistoric.core.fault import N_, Fault, Refusal
from prehistoric.drawing.seats import shown
from prehistoric.drawing.vocative import vocative

LANGUAGES = {"cs": "Čeština", "en": "English", "fr": "Français"}
_COLOUR_NAMES = {
    "red": N_("red"),
    "blue": N_("blue"),
    "green": N_("green"),
    "yellow": N_("yellow"),
    "brown": N_("brown"),
    "white": N_("white"),
    "black": N_("black"),
    "orange": N_("orange"),
    "purple": N_("purple"),
    "pink": N_("pink"),
}
_DEFAULT_NAMES = {
    "red": N_("Red Dino"),
    "blue": N_("Blue Dino"),
    "green": N_("Green Dino"),
    "yellow": N_("Yellow Dino"),
    "brown": N_("Brown Dino"),
    "white": N_("White Dino"),
    "black": N_("Black Dino"),
    "orange": N_("Orange Dino"),
    "purple": N_("Purple Dino"),
    "pink": N_("Pink Dino"),
}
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
    return _filled(_catalogue(_language).gettext(text), facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """As `_`, in the form that suits `count`, which fills `{count}`."""
    return _filled(_catalogue(_language).ngettext(singular, plural, count), {"count": count, **facts})


def pgettext(context: str, text: str, /, **facts: object) -> str:
    """As `_`, for a text that is translated differently from place to place."""
    return _filled(_catalogue(_language).pgettext(context, text), facts)


class _Declinable(str):
    """A fact that a translation may ask for as `{name:vocative}`."""

    def __format__(self, form: str) -> str:
        return vocative(str(self)) if form == "vocative" else super().__format__(form)


def _filled(text: str, facts: dict[str, object]) -> str:
    if ":vocative}" in text:
        facts = {name: _Declinable(fact) for name, fact in facts.items()}
    return text.format_map(facts)


def colour_name(colour: str) -> str:
    """A colour of the die or of a field. Players go by `default_name`, so the two are never confused."""
    return _(_COLOUR_NAMES[colour]) if colour in _COLOUR_NAMES else colour


def default_name(seat: str) -> str:
    name = _DEFAULT_NAMES.get(shown(seat))
    return _(name) if name else "T-Rex"


def explain(reason: Fault | Refusal) -> str:
    """A fault or refusal, worded. A tuple is alternatives; `cause`, `colour` and `player` are translated."""
    facts = {name: one_of(fact) if type(fact) is tuple else fact for name, fact in reason.facts.items()}
    if isinstance(cause := facts.get("cause"), Fault):
        facts["cause"] = explain(cause)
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
