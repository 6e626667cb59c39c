"""Reading a player's tiles from one photo of them. The photo is never kept."""

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.fault import N_, Fault
from prehistoric.core.tilemap import tile_map_of
from prehistoric.core.tiles import tile_of
from prehistoric.drawing.words import _, explain
from prehistoric.screens.photo_reading import Progress, box_pictures, load_vision
from prehistoric.screens.table.input import TableInput

NO_TILES = N_(
    "The tiles were not found. Lay them face up and photograph them from above. "
    "A bought box needs its seven pictures photographed first, in the set-up."
)


def hand_advice() -> str:
    return _("Lay this player's tiles face up, a little apart, so that they fill the photo.")


class HandPhoto:
    """The reader of a hand, which puts what it finds into the match as one Fix."""

    def __init__(self, taps: TableInput, progress: Progress) -> None:
        self.taps, self.progress = taps, progress
        self.playback, self.match, self.app = taps.playback, taps.playback.match, taps.playback.app

    async def read(self, seat: str, content: bytes) -> str:
        """Returns what to tell people."""
        try:
            with self.progress:
                tiles = await self._tiles_in(content)
        except Fault as fault:
            return explain(fault)
        game, state = self.match.game, self.match.state
        assert isinstance(game, BoardGame)
        tile_map = tile_map_of(game)
        expected = tile_map.hand_size(state, seat)
        if not tiles or 2 * len(tiles) < expected:  # So few may be a pattern of the cloth.
            return _(NO_TILES)
        self.taps.enter(self.match.correction(game.position(tile_map.with_hand(state, seat, tiles))))
        if len(tiles) == expected:
            return _("All the tiles were found.")
        return _(
            "Tiles found: {count} of {expected}. Put the rest right by tapping.",
            count=len(tiles),
            expected=expected,
        )

    async def _tiles_in(self, content: bytes) -> set[str]:
        device = self.app.device
        await load_vision(device)
        from prehistoric.vision.loose_tiles import find_tiles

        found = await self.progress.run(
            find_tiles(await device.read_pixels(content), await box_pictures(device))
        )
        return {tile_of(*halves) for halves in found}
