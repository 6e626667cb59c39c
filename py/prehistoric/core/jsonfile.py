"""The one reader of JSON that people give us, however their editor saved it."""

import codecs
import json
import math
import re
from typing import Any

from prehistoric.core import picturefile
from prehistoric.core.fault import N_, Fault

MEGABYTE = 2**20
LARGEST = 64 * MEGABYTE  # a backup with many photographs of boards
DEEPEST = 32
_MOST_DIGITS = 30
# What is left at the end of a file that is cut inside a word, a number or an escape.
_STUMP = re.compile(r"t(ru?)?|f(a(ls?)?)?|n(ul?)?|-|(?<=\d)(\.|[eE][-+]?)|(\\|(?<=\\))u[0-9a-fA-F]{0,4}")


def read_json(content: bytes) -> Any:
    """The value in a file, or a `Fault` that says what is wrong and where."""
    refuse_picture(content)
    if len(content) > LARGEST:
        raise Fault(N_("The file is too big: the limit is {size} MB."), size=LARGEST // MEGABYTE)
    text = _decode(content).rstrip("\x00\x1a \t\r\n")
    if not text:
        raise Fault(N_("The file is empty."))
    try:
        value = json.loads(
            text, parse_int=_integer, parse_float=_real, parse_constant=_real, object_pairs_hook=_object
        )
    except json.JSONDecodeError as error:
        raise _malformed(error) from error
    except RecursionError as error:
        raise _too_deep() from error
    _check_nested([value], DEEPEST)
    return value


def refuse_picture(content: bytes) -> None:
    if picturefile.kind_of(content):
        raise Fault(N_("This is a picture, not a board, a saved game or a backup."))


def _decode(content: bytes) -> str:
    """Half a character at the end is left out, so that the parser finds the file cut off."""
    try:
        return codecs.getincrementaldecoder(json.detect_encoding(content))().decode(content)
    except UnicodeDecodeError as error:
        # An old code page cannot be told from another, and a guess would garble names.
        raise Fault(N_("This is not a text file in UTF-8. If it is JSON, save it again as UTF-8.")) from error


def _malformed(error: json.JSONDecodeError) -> Fault:
    at_the_end = error.pos >= len(error.doc) or _STUMP.fullmatch(error.doc, error.pos)
    if at_the_end or error.msg.startswith("Unterminated"):
        return Fault(N_("The file is cut off at line {line}."), line=error.lineno)
    template = N_("This is not valid JSON: see line {line}, column {column}.")
    return Fault(template, line=error.lineno, column=error.colno)


def _integer(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise _bad_number(digits)
    return int(digits)


def _real(digits: str) -> float:
    if not math.isfinite(number := float(digits)):
        raise _bad_number(digits)
    return (
        int(number) if number.is_integer() and abs(number) < 2**53 else number
    )  # Some tools write 1 as 1.0.


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise Fault(N_("“{key}” is given twice, with different values."), key=key[:60])
        found[key] = value
    return found


def _check_nested(values: list[Any], depth: int) -> None:
    """Refuse what would break whoever reads on: deep nesting, and half of a Unicode pair."""
    for value in values:
        if isinstance(value, dict | list):
            if not depth:
                raise _too_deep()
            _check_nested([*value, *value.values()] if isinstance(value, dict) else value, depth - 1)
        elif isinstance(value, str) and not value.isascii():
            try:
                value.encode()
            except UnicodeEncodeError as error:
                raise Fault(N_("A text has a broken character: {text}."), text=ascii(value[:60])) from error


def _bad_number(digits: str) -> Fault:
    return Fault(N_("{number} is not a number that can be used."), number=digits[:_MOST_DIGITS])


def _too_deep() -> Fault:
    return Fault(N_("The file is nested too deeply."))
