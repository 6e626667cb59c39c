"""The one reader of JSON that people give us, however their editor saved it."""

import json
import math
import re
from typing import Any

from prehistoric.core import picturefile
from prehistoric.core.fault import N_, Fault

MEGABYTE = 2**20
LARGEST = 256 * MEGABYTE  # a backup with many photographs of boards
DEEPEST = 36  # a board of 32 levels, in a game, in a backup
_MOST_DIGITS = 30
_ONE_KIND_OF_BRACKET = bytes.maketrans(b"{}", b"[]")
_NOT_OUTLINE = bytes(set(range(128)) - set(b'"[]{}'))
_UNFINISHED_WORD = re.compile(r"[\w.+\\-]*")  # such as `tru`, `1e-` or half of an escape


def read_json(content: bytes) -> Any:
    """The value in a file, or a `Fault` that says what is wrong and where."""
    check_size(content, LARGEST)
    try:
        text = content.decode(json.detect_encoding(content)).rstrip("\x00\x1a \t\r\n")
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise _cut_short() from error
        raise Fault(N_("This is not text in UTF-8: see byte {byte}."), byte=error.start + 1) from error
    if not text:
        raise Fault(N_("The file is empty."))
    check_depth(text, DEEPEST)
    try:
        value = json.loads(
            text, parse_int=_integer, parse_float=_real, parse_constant=_real, object_pairs_hook=_object
        )
    except json.JSONDecodeError as error:
        if _stops_early(text, error):
            raise _cut_short() from error
        template = N_("This is not valid JSON: see line {line}, column {column}.")
        raise Fault(template, line=error.lineno, column=error.colno) from error
    if "\\ud" in text or "\\uD" in text:
        _check_characters(value)
    return value


def check_size(content: bytes, largest: int) -> None:
    if picturefile.kind_of(content):  # Whatever its size, this is the better reason.
        raise Fault(N_("This is a picture, not a board, a saved game or a backup."))
    if len(content) > largest:
        raise too_big(largest)


def too_big(largest: int) -> Fault:
    return Fault(N_("The file is too big: the limit is {size} MB."), size=largest // MEGABYTE)


def check_depth(text: str, deepest: int) -> None:
    if is_too_deep(text, deepest):
        raise Fault(N_("The file is nested too deeply."))


def is_too_deep(text: str, deepest: int = DEEPEST) -> bool:
    """Ask before parsing: in a browser, deep nesting overflows the stack and stops Python for good."""
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    outline = unescaped.translate(_ONE_KIND_OF_BRACKET, _NOT_OUTLINE).replace(b'""', b"")
    brackets = b"".join(outline.split(b'"')[::2])
    for _ in range(deepest):
        if b"[]" not in brackets:
            break
        brackets = brackets.replace(b"[]", b"")  # The innermost level goes.
    return b"[]" in brackets or brackets.count(b"[") > deepest


def plain_number(digits: str) -> float:
    """Some tools write 1 as 1.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _stops_early(text: str, error: json.JSONDecodeError) -> bool:
    """Whether the text is sound JSON as far as it goes."""
    if not text.lstrip().startswith(("{", "[")) or error.msg == "Extra data":
        return False
    return error.msg.startswith("Unterminated") or bool(_UNFINISHED_WORD.fullmatch(text, error.pos))


def _cut_short() -> Fault:
    return Fault(N_("The file is cut short: its end is missing. Save or copy it again."))


def _integer(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise _bad_number(digits)
    return int(digits)


def _real(digits: str) -> float:
    if not math.isfinite(number := plain_number(digits)):
        raise _bad_number(digits)
    return number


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
