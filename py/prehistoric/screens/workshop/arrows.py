"""Games go on teaching a saved board its arrows while a draft of it waits."""

from dataclasses import replace

from prehistoric.core.board import Board
from prehistoric.drawing.teaching import Arrows
from prehistoric.screens.workshop.drafts import Draft, tracing_in

SEEN = "arrows_seen"
"""In a draft's recipe: the board's arrows when the draft last looked."""


def take_taught_arrows(draft: Draft, board: Board) -> None:
    """Note the arrows that `board` has learned since, unless people have changed them in the draft."""
    if "tracing" not in board.recipe:
        return
    tracing = tracing_in(draft)
    saved = tracing_in(replace(draft, recipe=dict(board.recipe), size=board.size)).with_arrows_of(board)
    seen = _targets(draft.recipe.get(SEEN))
    taught: list[str] = []
    for step in tracing.steps:
        if isinstance(step, Arrows):
            ours = _targets(list(tracing.taps_of(step)))
            taught += saved.taps_of(step)
            for arrow, target in _targets(taught).items():
                untouched = ours.get(arrow) == seen.get(arrow) != target
                if untouched and {arrow.split()[0], target} <= tracing.points.keys():
                    tracing = tracing.with_note(step, arrow, target)
    draft.recipe = {**draft.recipe, "tracing": tracing.write(), SEEN: taught}


def _targets(notes: object) -> dict[str, str]:
    """Where each "FIELD NUMBER" leads."""
    parts = (str(note).rpartition(" ") for note in (notes if isinstance(notes, list) else ()))
    return {arrow: target for arrow, _, target in parts}
