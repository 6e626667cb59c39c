"""Small square photos, as faces and the pictures on tiles are."""

from prehistoric.core.device import Crop, Device


async def square_photo(device: Device, content: bytes, side: int) -> str:
    """The middle of the picture in a file, as a data URL."""
    whole = await device.redraw_photo(content, longest=side)
    shorter = min(whole.width, whole.height)
    width, height = shorter / whole.width, shorter / whole.height
    middle = Crop((1 - width) / 2, (1 - height) / 2, width, height)
    return (await device.redraw_photo(content, middle, side)).picture
