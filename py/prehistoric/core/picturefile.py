"""Telling a picture by its bytes, without drawing it."""

import binascii
import re

from prehistoric.core.fault import N_, Fault

LARGEST_PHOTO_MB = 40
MOST_MEGAPIXELS = 70
"""A camera that is sold as 64 megapixels gives a little more, such as 9248 × 6936."""
_SIGNATURES = {
    "png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "jpeg": re.compile(rb"\xff\xd8\xff"),
    "gif": re.compile(rb"GIF8[79]a"),
    "webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
}
_DATA_URL = re.compile(r"data:image/([a-z]+);base64,")
_SMALLEST = 26  # bytes, for a GIF or a WebP of one dot


def not_a_picture() -> Fault:
    return Fault(N_("This picture cannot be opened. Try a JPEG or PNG photo."))


def too_large() -> Fault:
    template = N_("This photo is too large. The most is {size} MB and {pixels} megapixels.")
    return Fault(template, size=LARGEST_PHOTO_MB, pixels=MOST_MEGAPIXELS)


def content_of(url: str) -> bytes:
    """The file in a data URL."""
    return binascii.a2b_base64(url.partition(",")[2])


def kind_of(content: bytes) -> str | None:
    return next((kind for kind, signature in _SIGNATURES.items() if signature.match(content)), None)


def is_embedded_picture(url: str) -> bool:
    """Whether this is a data URL of a whole picture, of the kind that it claims."""
    head = _DATA_URL.match(url)
    if head is None:
        return False
    try:
        content = binascii.a2b_base64(url[head.end() :], strict_mode=True)
    except ValueError:
        return False
    return kind_of(content) == head[1] and len(content) >= _SMALLEST and _has_its_end(head[1], content)


def _has_its_end(kind: str, content: bytes) -> bool:
    """Cameras append notes of their own, so the end need not be the last bytes."""
    match kind:
        case "png":
            return content[12:16] == b"IHDR" and 0 < content.find(b"IDAT") < content.rfind(b"IEND")
        case "jpeg":
            return 0 < content.find(b"\xff\xda") < content.rfind(b"\xff\xd9")
        case "webp":
            return int.from_bytes(content[4:8], "little") + 8 <= len(content)
    return content.rstrip(b"\0").endswith(b"\0;")
