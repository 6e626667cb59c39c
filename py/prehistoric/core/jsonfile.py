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
_ONE_KIND_OF_BRACKET = bytes.maketrans(b"{}", b"[]")
_NOT_OUTLINE = bytes(set(range(128)) - set(b'"[]{}'))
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
    if is_too_deep(text):
        raise Fault(N_("The file is nested too deeply."))
    try:
        value = json.loads(
            text, parse_int=_integer, parse_float=_real, parse_constant=_real, object_pairs_hook=_object
        )
    except json.JSONDecodeError as error:
        raise _malformed(error) from error
    _check_characters(value)
    return value


def is_too_deep(text: str) -> bool:
    """Ask before parsing: in a browser, deep nesting overflows the stack and stops Python for good."""
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    outline = unescaped.translate(_ONE_KIND_OF_BRACKET, _NOT_OUTLINE).replace(b'""', b"")
    brackets = b"".join(outline.split(b'"')[::2])
    for _ in range(DEEPEST):
        if b"[]" not in brackets:
            break
        brackets = brackets.replace(b"[]", b"")  # The innermost level goes.
    return b"[]" in brackets or brackets.count(b"[") > DEEPEST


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


def _check_characters(value: Any) -> None:
    """Half of a Unicode pair would break whoever reads on."""
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        text = error.object[max(error.start - 50, 0) : error.end].rpartition('"')[2]
        raise Fault(N_("A text has a broken character: {text}."), text=ascii(text)) from error


def _bad_number(digits: str) -> Fault:
    return Fault(N_("{number} is not a number that can be used."), number=digits[:_MOST_DIGITS])
