"""How long a game takes on a board, from a few games between computers."""

from statistics import median

from prehistoric.computer.simulation import Simulation
from prehistoric.core.board import Board
from prehistoric.core.device import Device
from prehistoric.core.title import Title
from prehistoric.screens.workshop.views.board import Length

GAMES = 15
SECONDS_A_TURN = 12
"""A guess at a family's pace."""
SLICE, ENOUGH, PATIENCE = 0.008, 3.0, 20.0


async def estimate(device: Device, title: Title, board: Board) -> Length:
    """It works in slices, and settles for fewer games on a slow device or a huge board."""
    players = min(title.counts)
    simulation = Simulation(title, ["normal"] * players, board=board)
    rounds: list[int] = []
    began = rested = device.now()
    while len(rounds) < GAMES and rested - began < (ENOUGH if rounds else PATIENCE):
        playing = simulation.playing(len(rounds))
        try:
            while rested - began < PATIENCE:
                next(playing)
                if device.now() - rested > SLICE:
                    await device.pause(0)
                    rested = device.now()
        except StopIteration as end:
            rounds.append(end.value.rounds)
    usual = round(median(rounds)) if rounds else 0
    return Length(players, usual, max(1, round(usual * players * SECONDS_A_TURN / 300)) * 5)
