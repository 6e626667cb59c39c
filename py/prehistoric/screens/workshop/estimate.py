"""How long a game takes on a board, from a few games between computers."""

from itertools import takewhile
from statistics import median

from prehistoric.computer.search import Thinking
from prehistoric.computer.simulation import Simulation
from prehistoric.computer.slices import in_slices
from prehistoric.core.board import Board
from prehistoric.core.device import Device
from prehistoric.core.title import Title
from prehistoric.screens.workshop.views.board import Length

GAMES = 15
SECONDS_A_TURN = 12
"""A guess at a family's pace."""
ENOUGH, PATIENCE = 3.0, 20.0


async def estimate(device: Device, title: Title, board: Board) -> Length:
    """It settles for fewer games on a slow device or a huge board."""
    players, began = min(title.counts), device.now()
    simulation = Simulation(title, ["normal"] * players, board=board)
    rounds: list[int] = []

    def play() -> Thinking[None]:
        while len(rounds) < GAMES and not (rounds and device.now() - began > ENOUGH):
            rounds.append((yield from simulation.playing(len(rounds))).rounds)

    await in_slices(device, (None for _ in takewhile(lambda _: device.now() - began < PATIENCE, play())))
    usual = round(median(rounds)) if rounds else 0
    return Length(players, usual, max(1, round(usual * players * SECONDS_A_TURN / 300)) * 5)
