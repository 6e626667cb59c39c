"""The table's input: its mode, its open sheet, and the one way by which an entry reaches the match."""

from collections.abc import Sequence

from prehistoric.core.fault import Fault, Illegal
from prehistoric.drawing.words import explain
from prehistoric.screens.table.modes import Choosing, InputMode
from prehistoric.screens.table.playback import Playback
from prehistoric.screens.table.views.model import Objection


class TableInput:
    """The state of the table's input, through which every entry reaches the match."""

    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.mode: InputMode = Choosing()
        self.sheet = ""
        self.note = ""
        """What Fix's sheet says of the last photo of a hand."""

    @property
    def choosing(self) -> Choosing:
        """What has been picked, which in any other mode is nothing."""
        return self.mode if isinstance(self.mode, Choosing) else Choosing()

    def reset(self) -> None:
        self.mode, self.sheet, self.note = Choosing(), "", ""

    def enter(self, entry: str, confirming: Sequence[str] = ()) -> bool:
        """Play an entry. If it cannot stand, say why and change nothing."""
        try:
            self.playback.play(entry, confirming=confirming)
        except Fault as fault:
            refusal = fault.refusal if isinstance(fault, Illegal) else None
            reason = self.playback.scene.narrator.explain(refusal) if refusal else explain(fault)
            self.refuse(Objection(reason, refusal))
            return False
        self.reset()
        return True

    def refuse(self, objection: Objection) -> None:
        self.mode, self.sheet = self.choosing._replace(objection=objection), ""
        self.playback.say(objection.sentence)
