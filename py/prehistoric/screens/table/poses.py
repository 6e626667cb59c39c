"""Which pose each player's dinosaur takes at the table."""

from itertools import chain

from prehistoric.core.events import KnockedOut
from prehistoric.drawing.poses import Pose
from prehistoric.screens.table import recap
from prehistoric.screens.table.playback import Playback


def poses_at(playback: Playback, actor: str) -> dict[str, Pose]:
    """A seat that is left out stands as usual. A reaction lasts until the next entry of the log."""
    step = playback.match.steps[playback.cursor]
    game, outcome = step.game, None if playback.shown else step.outcome
    if outcome and step.over:
        others: Pose = "sulking" if outcome.winners else "sleeping"
        return {seat: "cheering" if seat in outcome.winners else others for seat in game.seats}
    poses: dict[str, Pose] = {} if actor in game.setup.people else {actor: "waiting"}
    if outcome:
        poses |= dict.fromkeys(outcome.places, "sleeping")
    poses |= dict.fromkeys(game.retired(step.state), "sleeping")
    last_entry = chain.from_iterable(recap.recent(playback.match, playback.cursor, 1))
    for event in playback.shown or last_entry:
        if isinstance(event, KnockedOut):
            poses[event.piece.owner] = "sulking"
        elif pose := playback.scene.cue(event).pose:
            poses[event.seat] = pose
    return poses
