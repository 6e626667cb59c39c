"""Picture answers to "what happens if…", for the helper and the rules page."""

from typing import NamedTuple

from prehistoric.core.chance import SIX
from prehistoric.core.options import Options
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.guide import Paragraph, strip
from prehistoric.drawing.words import _

OWN_MOTHER, OWN_YOUNG, RIVAL_MOTHER, RIVAL_YOUNG = "dino-red", "young-red", "dino-green", "young-green"
CRASH, BARRED, THEN = "emoji-collision", "emoji-no-entry", "ui-next"
DEN, REFUGE, POND, WATERHOLE, OBSTACLE = "nest", "refuge", "pond", "waterhole", "obstacle"


class Question(NamedTuple):
    """A "what happens if" question with its picture answers."""

    label: str
    symbol: str
    answers: list[Paragraph]


def questions(options: Options) -> dict[str, Question]:
    return {
        "collision": Question(_("Collision"), CRASH, _collision(options["own_pieces"] == "block")),
        "obstacle": Question(_("Obstacle"), OBSTACLE, _obstacle()),
        "pond": Question(_("Pond"), POND, _pond()),
        "den": Question(_("New den"), DEN, _den()),
    }


def _collision(blocks: bool) -> list[Paragraph]:
    if blocks:
        family = Paragraph(
            ("ST-5",), strip(OWN_YOUNG, BARRED, OWN_YOUNG), _("Nobody may land on their own family.")
        )
    else:
        family = Paragraph(
            ("ST-5",),
            strip(OWN_YOUNG, CRASH, OWN_YOUNG),
            _("A young bumps into its own family just the same."),
            _("A mother may not land on her own young."),
        )
    return [
        Paragraph(
            ("ST-5", "ST-6"),
            strip(CRASH, RIVAL_YOUNG, THEN, REFUGE),
            _("Land on a young, and it goes to its refuge."),
        ),
        Paragraph(
            ("ST-5",),
            strip(OWN_YOUNG, CRASH, RIVAL_MOTHER, THEN, REFUGE),
            _("A young that lands on a mother goes to the refuge itself."),
        ),
        Paragraph(
            ("ST-7",),
            strip(OWN_MOTHER, CRASH, RIVAL_MOTHER, THEN, DEN),
            _("A mother sends a mother back to her den. Strange young there go to their refuge."),
        ),
        family,
    ]


def _obstacle() -> list[Paragraph]:
    return [
        Paragraph(
            ("ST-8",),
            strip(OWN_YOUNG, OBSTACLE, THEN, REFUGE),
            _("A young that ends on an obstacle goes to its refuge."),
        ),
        Paragraph(
            ("ST-6",),
            strip(REFUGE, die_face("number", 1), die_face("number", SIX), OWN_YOUNG),
            _("A one or a six brings it out of the refuge, onto the first white field."),
        ),
        Paragraph(
            ("ST-8",),
            strip(OWN_MOTHER, OBSTACLE, THEN, POND),
            _("A mother that ends on an obstacle goes to the pond."),
        ),
    ]


def _pond() -> list[Paragraph]:
    return [
        Paragraph(
            ("ST-8",),
            strip(POND, die_face("number", SIX), THEN, WATERHOLE),
            _("A six takes the mother from the pond to the waterhole."),
        ),
        Paragraph(
            ("ST-8",),
            strip(RIVAL_MOTHER, POND, OWN_MOTHER, THEN, WATERHOLE),
            _("When another mother comes to the pond, the first gets out at once."),
        ),
        Paragraph(
            ("ST-4",),
            strip(OWN_YOUNG, WATERHOLE, RIVAL_MOTHER),
            _("The waterhole is one field. It has room for all, as have dens and refuges."),
        ),
    ]


def _den() -> list[Paragraph]:
    return [
        Paragraph(
            ("ST-9",),
            strip(OWN_YOUNG, BARRED, DEN, RIVAL_YOUNG),
            _(
                "The new den needs an exact throw. "
                "The young must wait while any of the other family is in it."
            ),
        ),
        Paragraph(
            ("ST-10",),
            strip(OWN_MOTHER, DEN, RIVAL_YOUNG, THEN, REFUGE),
            _("A mother may go in, and sends the other family's young to their refuge."),
        ),
        Paragraph(
            ("ST-10",),
            strip(OWN_MOTHER, BARRED, DEN, RIVAL_MOTHER),
            _("While the other mother is at home, nobody may go in."),
        ),
        Paragraph(
            ("ST-11",),
            strip(DEN, "ui-back", OWN_MOTHER),
            _("A mother who leaves the new den may return only after all her young."),
            _("She never has to leave. Being knocked out does not lift the ban."),
        ),
    ]
