"""The rules page of Tyrannosaurus Rex."""

from prehistoric.core.chance import SIX
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.tyrannosaurus.rules import herd_with


class TyrannosaurusGuide(Guide):
    turn = ("TY-2", "TY-4")

    def aim(self) -> str:
        return _("Take all your dinosaurs through the canyon to your Home, and keep clear of the T-Rex.")

    def setting_up(self) -> list[Paragraph]:
        text = ngettext(
            "Put the T-Rex in his den, and {count} dinosaur of each player on their Start.",
            "Put the T-Rex in his den, and {count} dinosaurs of each player on their Start.",
            herd_with(self.options),
        )
        return [
            Paragraph((), strip("dino-hunter", "canyon-cave"), text),
            Paragraph(
                ("TY-1",),
                strip(die_face("black", 3), die_face("number", 2), die_face("number", 4)),
                _(
                    "Take a black die and two white ones. "
                    "Everyone throws all three, and the highest total starts."
                ),
                _("Those who tie throw again."),
            ),
        ]

    def paragraphs(self) -> list[Paragraph]:
        black, two, four = die_face("black", 3), die_face("number", 2), die_face("number", 4)
        return [
            Paragraph(
                ("TY-2",),
                strip(black, "dino-hunter", "canyon-clockwise"),
                _(
                    "Throw three dice. First move the T-Rex by the black die, "
                    "either way round, on orange fields."
                ),
                _("The field outside his den counts as one. He never goes back in."),
            ),
            Paragraph(
                ("TY-3",),
                strip("dino-hunter", "dino-blue", "ui-next", "canyon-cave"),
                _("A dinosaur on the field where he stops goes to the den, even one of your own."),
            ),
            Paragraph(
                ("TY-4", "TY-5"),
                strip(two, four, "dino-red", "footprint"),
                _("Then move one dinosaur by both white dice, or two by one die each. You choose at forks."),
                _("Use both dice if you can. You may not stop on your own dinosaur or on the T-Rex."),
            ),
            Paragraph(
                ("TY-6",),
                strip(die_face("number", SIX), "canyon-freed", "dino-red"),
                _("A white six can instead take a dinosaur that was caught earlier back to your Start."),
            ),
            Paragraph(
                ("TY-7",),
                strip("dino-red", "emoji-collision", "dino-blue"),
                _(
                    "Stop on a rival, and you fight: three dice against two. A tie goes to the defender. "
                    "The loser goes to the riverbed, or to the Start if it is full, and your turn is over."
                ),
                _(
                    "The loser chooses the riverbed field. "
                    "You may fight with your first die, and lose the other."
                ),
            ),
            Paragraph(
                ("TY-8",),
                strip("dino-red", "ui-home", "emoji-trophy"),
                _("A Home field needs the exact count. The first with every dinosaur Home wins."),
                _("Dinosaurs may jump and move up inside Home."),
            ),
        ]
