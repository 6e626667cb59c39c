"""The Czech vocative, in which people are called: "Aničko" for Anička.

A translation asks for it with `{name:vocative}`. The endings are the tables of the library `vokativ`. They
are read when the first name is called, so they cost the start nothing.
"""

import json
import re
from collections.abc import Mapping
from functools import cache

from prehistoric.core import resources
from prehistoric.drawing.spoken import note_form

TABLES = {"ending": "man_suffixes.json", "sex": "man_vs_woman_suffixes.json"}
_NAME_AND_MARK = re.compile(r"(.*?)( \([^()]*\))?", re.DOTALL)  # "Jan (červená)" is one of two Jans.
_LATIN_WORD = re.compile(r"(?<![\w'’])[a-zà-öø-ž]{2,}(?![\w'’.-])", re.IGNORECASE)
_corrected: dict[str, str] = {}


def use_own_vocatives(forms: Mapping[str, str]) -> None:
    """The forms that a parent has typed, by name. They win over the tables."""
    _corrected.clear()
    _corrected.update({name.casefold(): form for name, form in forms.items() if form})


def vocative(name: str) -> str:
    parts = _NAME_AND_MARK.fullmatch(name)
    assert parts
    bare, mark = parts[1], parts[2] or ""
    form = _corrected.get(name.casefold()) or (_corrected.get(bare.casefold()) or usual_vocative(bare)) + mark
    note_form(name, form)
    return form


def usual_vocative(name: str) -> str:
    """Each word is declined as a first name. Initials, numbers and other alphabets stay as they are."""
    return _LATIN_WORD.sub(lambda word: _declined(word[0]), name)


def _declined(word: str) -> str:
    lower = word.lower()
    if _longest_match(lower, "sex")[1] == "w":
        old, new = ("a", "o") if lower.endswith("a") else ("", "")
    else:
        old, new = _longest_match(lower, "ending")
    stem = word[: len(word) - len(old)]
    if word.isupper():
        return stem + new.upper()
    return stem + new if stem or word.islower() else new.capitalize()


def _longest_match(word: str, table: str) -> tuple[str, str]:
    """The word's longest ending that the table knows, and what the table has for it."""
    known = _table(table)
    ending = next((word[start:] for start in range(len(word)) if word[start:] in known), "")
    return ending, known.get(ending, "")


@cache
def _table(name: str) -> dict[str, str]:
    table: dict[str, str] = json.loads(resources.read(f"locales/{TABLES[name]}"))
    return table
