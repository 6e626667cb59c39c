"""Giving what the app knows of a family's box to others as one file, and taking such a file in."""

from prehistoric.core.boardfile import read_any_file
from prehistoric.core.fault import N_, Fault
from prehistoric.core.picturefile import is_embedded_picture
from prehistoric.core.tiles import ENVIRONMENTS
from prehistoric.games.catalogue import titles
from prehistoric.screens.pictures.box import recall_box
from prehistoric.screens.pictures.masking import without_the_room
from prehistoric.screens.screen import App
from prehistoric.storage import backup
from prehistoric.storage.boxfile import Box, read_box, write_box
from prehistoric.storage.restore import Restored, restore


async def download_box(app: App) -> None:
    boards, pictures = [], {}
    for game in (title.id for title in titles() if title.board == title.id):
        own, on_table = await app.boards.own(game), app.boards.on_table(game)
        for key in sorted(own, key=lambda key: key != on_table):
            boards.append(await without_the_room(own[key], app.device))
    for number in ENVIRONMENTS:
        photo = await app.pictures.get(recall_box(app).get(f"photo-{number}", ""))
        if photo and is_embedded_picture(photo):
            pictures[number] = photo
    if not (boards or pictures):
        raise Fault(N_("There is nothing to share yet. Teach the app a board first."))
    backup.download(app.device, "box", write_box(Box(boards, pictures)))


async def add_box(app: App, content: bytes) -> Restored:
    """What the family has taught or chosen already stays as it is."""
    items = backup.box_items(read_box(read_any_file(content)))
    return await restore(app.store, app.settings, items, on_progress=lambda _percent: None)
