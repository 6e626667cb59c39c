"""The state that the set-up screen's handlers share."""

from dataclasses import dataclass, field

from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.screens.screen import App
from prehistoric.screens.setup.plan import Plan
from prehistoric.screens.setup.remembered import keep_plan


@dataclass
class SetupForm:
    """The state that the set-up's handlers share: the plan, and the sheet that is open over it."""

    app: App
    plan: Plan
    sheet: str = ""
    """Its name, or the colour of the seat that it gives away."""
    drawn: Markup = NOTHING
    tapped_in_order: list[str] = field(default_factory=list)

    def show(self, drawn: Markup) -> None:
        """A sheet that needs a playable set-up is drawn at the tap, where a `Fault` becomes a notice."""
        self.drawn, self.sheet = drawn, "drawn"

    async def keep(self) -> None:
        await keep_plan(self.app, self.plan)
