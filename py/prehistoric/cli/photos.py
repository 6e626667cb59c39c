"""Decoding photos with Pillow, as a browser does for the app."""

from io import BytesIO

from PIL import Image, ImageOps

from prehistoric.core.device import LONGEST_SIDE, Pixels
from prehistoric.core.picturefile import LARGEST_PHOTO_MB, MOST_MEGAPIXELS, not_a_picture, too_large


def decode(content: bytes) -> tuple[Pixels, float]:
    """The upright photo, scaled down; and how many of its own pixels go to one of these."""
    try:
        with Image.open(BytesIO(content)) as photo:
            if (
                len(content) > LARGEST_PHOTO_MB * 2**20
                or photo.width * photo.height > MOST_MEGAPIXELS * 10**6
            ):
                raise too_large()
            longest, small = max(photo.size), _in_eight_bits(photo)
            small.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(small).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large() from None
    except (OSError, SyntaxError):
        raise not_a_picture() from None
    on_white = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
    return Pixels(on_white.tobytes(), *upright.size), longest / max(upright.size)


def _in_eight_bits(photo: Image.Image) -> Image.Image:
    """Pillow scales 16-bit colour down as it reads, but would clip 16-bit grey to white."""
    if not photo.mode.startswith("I"):
        return photo
    return photo.convert("I").point(lambda grey: grey / 257).convert("L")
