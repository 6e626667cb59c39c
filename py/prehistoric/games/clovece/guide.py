"""Člověče's rules page."""

from typing import ClassVar

from prehistoric.core.chance import SIX
from prehistoric.core.colours import RED, face_of
from prehistoric.core.setup import Setup
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.clovece import FEWER_PIECES, ON_THE_START, pieces_with


class CloveceGuide(Guide):
    turn: ClassVar[tuple[str, ...]] = ("CL-1", "CL-2", "CL-4", "CL-8")

    def setting_up(self) -> list[Paragraph]:
        return self._taking(alike=True)

    def setting_up_for(self, setup: Setup) -> list[Paragraph]:
        aids = {aid for seat in setup.seats for aid in setup.help_for(seat)}
        return self._taking(alike=False) if aids & {FEWER_PIECES, ON_THE_START} else self.setting_up()

    def _taking(self, *, alike: bool) -> list[Paragraph]:
        """`alike` is whether all players begin with the same pieces."""
        if self.options.get("die") == "colour":
            die, taking = die_face("colour", face_of(RED)), _("Take the colour die.")
        else:
            die, taking = icon("ui-die"), _("Take one die.")
        if not alike:
            placing = _("A little player begins differently, so put the pieces as in the picture.")
        elif self.options.get("head_start"):
            placing = ngettext(
                "Everyone takes {count} piece of one colour, and puts it on the start.",
                "Everyone takes {count} pieces of one colour: one for the start, the rest for the yard.",
                pieces_with(self.options),
            )
        else:
            placing = ngettext(
                "Everyone chooses a colour and puts {count} piece in its yard.",
                "Everyone chooses a colour and puts {count} pieces in its yard.",
                pieces_with(self.options),
            )
        return [Paragraph((), strip(die, "dino-red", "nest"), f"{taking} {placing}")]

    def aim(self) -> str:
        return _("Take all your dinosaurs once round the ring and into your goal.")

    def paragraphs(self) -> list[Paragraph]:
        by_colour = self.options["die"] == "colour"
        six = (
            die_face("colour", face_of(str(self.options["six_colour"])))
            if by_colour
            else die_face("number", SIX)
        )
        entering = _("A six may bring a piece from your yard onto your start. Every six earns another throw.")
        return [
            self._tries(),
            Paragraph(("CL-2", "CL-3"), strip(six, "nest", "ui-next", "dino-red"), entering),
            *(self._by_colour(six) if by_colour else [self.moving()]),
            self.knocking_out(),
            *([] if by_colour else [self.reaching_the_goal()]),
            *self._house_rules(),
            self.winning(),
        ]

    def moving(self) -> Paragraph:
        text = _(
            "Move one piece as many fields as the die shows. It may jump others, but not land on your own."
        )
        return Paragraph(("CL-4",), strip(die_face("number", 3), "dino-red", "footprint", "footprint"), text)

    def knocking_out(self) -> Paragraph:
        text = _("Land on a rival, and that piece goes back to its yard. No field of the ring is safe.")
        return Paragraph(("CL-5",), strip("dino-red", "emoji-collision", "dino-blue"), text)

    def reaching_the_goal(self) -> Paragraph:
        text = _("After one lap a piece turns into your goal. It needs an exact throw for a free goal field.")
        ruling = _("Pieces may jump and move up inside the goal.")
        return Paragraph(("CL-6",), strip(die_face("number", 2), "dino-red", "ui-home"), text, ruling)

    def winning(self) -> Paragraph:
        return Paragraph(
            ("CL-7",), strip("dino-red", "emoji-trophy"), _("The first with every piece in the goal wins.")
        )

    def _tries(self) -> Paragraph:
        texts = {
            "first-turn": _("Throw once a turn. On your first turn you have three tries for a six."),
            "until-entered": _(
                "Throw once a turn. Until your first piece comes in, you have three tries for a six."
            ),
            "when-stuck": _(
                "Throw once a turn. Whenever none of your pieces can move, you have three tries for a six."
            ),
            "never": _("Throw once a turn."),
        }
        rule = str(self.options["three_tries"])
        if rule == "never":
            return Paragraph(("CL-1",), strip("ui-die"), texts[rule])
        ruling = _("Tries stop at the first six, and nobody with a piece on the ring gets them.")
        return Paragraph(("CL-1",), strip("ui-die", "ui-die", "ui-die"), texts[rule], ruling)

    def _by_colour(self, six: Markup) -> list[Paragraph]:
        moving = _(
            "Move one piece to the next field of the colour thrown, unless your own piece stands there."
        )
        home = _(
            "When no field of your own colour is left ahead, "
            "throwing it takes the piece to the deepest free goal field."
        )
        return [
            Paragraph(
                ("CL-8",),
                strip(six, "emoji-heavy-equals-sign", die_face("number", SIX)),
                _("This colour counts as the six."),
            ),
            Paragraph(
                ("CL-4", "CL-8"), strip(die_face("colour", face_of("blue")), "dino-red", "footprint"), moving
            ),
            Paragraph(
                ("CL-6", "CL-9"), strip(die_face("colour", face_of("red")), "dino-red", "ui-home"), "", home
            ),
        ]

    def _house_rules(self) -> list[Paragraph]:
        rules = {
            "head_start": _("Everyone begins with one piece on the start."),
            "must_enter": _("If a piece can come in, it must."),
            "clear_start": _("While a piece waits in the yard, the one on your start must move if it can."),
            "must_capture": _("If you can knock someone out, you must."),
        }
        chosen = " ".join(text for name, text in rules.items() if self.options[name])
        return [Paragraph(("CL-10",), strip("ui-home", "ui-rules"), "", chosen)] if chosen else []
