"""How long a game takes on a board, from a few games between computers."""

from collections.abc import Sequence
from itertools import takewhile
from statistics import median

from prehistoric.computer.search import Thinking
from prehistoric.computer.simulation import Played, Simulation
from prehistoric.computer.slices import in_slices
from prehistoric.core.board import Board
from prehistoric.core.device import Device
from prehistoric.core.title import Title
from prehistoric.screens.workshop.views.board import Length

GAMES = 15
SECONDS_A_STEP = 5
"""A guess at a family's pace, for each throw, draw and move."""
ENOUGH, PATIENCE = 3.0, 20.0


async def estimate(device: Device, title: Title, board: Board) -> Length:
    """It settles for fewer games on a slow device or a huge board."""
    players, began = min(title.counts), device.now()
    simulation = Simulation(title, ["normal"] * players, board=board)
    played: list[Played] = []

    def play() -> Thinking[None]:
        while len(played) < GAMES and not (played and device.now() - began > ENOUGH):
            played.append((yield from simulation.playing(len(played))))

    await in_slices(device, (None for _ in takewhile(lambda _: device.now() - began < PATIENCE, play())))
    if not played:
        return Length(players, 0, 0)
    return Length(players, round(median(game.rounds for game in played)), usual_minutes(played))


def usual_minutes(played: Sequence[Played]) -> int:
    """To the nearest five."""
    return max(1, round(median(game.steps for game in played) * SECONDS_A_STEP / 300)) * 5
