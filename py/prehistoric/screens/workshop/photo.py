"""`#/photo/GAME`: the way in for a photo, which opens the viewfinder over the game's boards."""

from prehistoric.screens.workshop.library import LibraryScreen


class PhotoScreen(LibraryScreen):
    """The library with the viewfinder open, for the photo of a new board.

    The query can say what the board is `for`, and name a described `board` that is to get the photo.
    """

    async def open(self) -> None:
        await super().open()
        if self.library:
            self.app.spawn(self.on_viewfinder("photo"))
