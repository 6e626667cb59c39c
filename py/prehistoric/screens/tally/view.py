"""The answer to "the dice are rigged": everyone's throws, face by face."""

from collections.abc import Mapping

from prehistoric.core.chance import FACES, Die
from prehistoric.core.setup import Setup
from prehistoric.drawing.dice import die_face, face_name
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.names import player_names
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, ngettext
from prehistoric.screens.tally.throws import ENOUGH_TO_JUDGE, Faces, chance_of_as_uneven

UNUSUAL, RARE = 0.05, 0.01


def tally_page(setup: Setup, counts: Mapping[str, Mapping[Die, Faces]], back: str) -> Markup:
    tallest = max((max(faces.values()) for dice in counts.values() for faces in dice.values()), default=0)
    players = (_player(setup, seat, counts[seat], tallest) for seat in setup.seats)
    return tag(
        "main",
        header(back, _("Are the dice fair?")),
        tag("div", icon("ui-die", "mascot"), tag("div", _promises(setup)), class_="card promise"),
        join(
            tag("ul", players, class_="throwers"),
            tag(
                "p",
                _("The dashed line shows where the columns would end if every face fell equally often."),
                class_="aside",
            ),
        )
        if tallest
        else tag("p", _("No throws have been counted in this game."), class_="card"),
        id="tally",
        class_="page tally",
    )


def _promises(setup: Setup) -> Markup:
    same_die = _(
        "The app throws the same die for everyone, the computer too. "
        "It does not look at who is throwing or at the board, and undo never throws again."
    )
    real_dice = _("A real die is counted only when its face is tapped in or read by the camera.")
    return join(
        tag("p", _("Even a fair die has lucky and unlucky days."), class_="prompt"),
        None if all(player.real_dice for player in setup.players) else tag("p", same_die),
        tag("p", real_dice) if any(player.real_dice for player in setup.players) else None,
    )


def _player(setup: Setup, seat: str, dice: Mapping[Die, Faces], tallest: int) -> Markup:
    player, name = setup.player(seat), tag("bdi", player_names(setup.players)[seat])
    tallies = [
        join(_columns(die, faces, tallest), tag("p", judgement(faces, player.real_dice)))
        for die, faces in dice.items()
    ]
    return tag(
        "li",
        tag("h2", icon(f"dino-{player.colour}", "mascot"), name),
        tallies or tag("p", _("No throws have been counted yet.")),
        class_=f"card seat-{player.colour}",
    )


def _columns(die: Die, faces: Faces, tallest: int) -> Markup:
    even = f"{100 - 100 * faces.total() / len(FACES) / tallest:.1f}%"

    def column(face: int) -> Markup:
        height = 100 * faces[face] / tallest
        bar = tag("rect", x="14%", y=f"{100 - height:.1f}%", width="72%", height=f"{height:.1f}%", rx=6)
        return tag(
            "li",
            tag("svg", bar, tag("line", x2="100%", y1=even, y2=even), class_="column", aria_hidden=True),
            tag("span", die_face(die, face), role="img", aria_label=face_name(die, face)),
            tag("b", f"{faces[face]}×"),
        )

    return tag("ol", map(column, FACES), class_="columns")


def judgement(faces: Faces, real_die: bool) -> str:
    thrown = ngettext("{count} throw.", "{count} throws.", faces.total())
    if faces.total() < ENOUGH_TO_JUDGE:
        return thrown + " " + _("That is too few to tell anything yet.")
    chance = chance_of_as_uneven(faces)
    if chance < RARE:
        rare = _("That is rare: a fair die falls this unevenly less than once in 100 games.")
        advice = _("Check what was tapped in, or try another die.") if real_die else _("But it does happen.")
        return f"{thrown} {rare} {advice}"
    verdict = _("Unusual, but it happens.") if chance < UNUSUAL else _("That is ordinary luck.")
    odds = ngettext(
        "A fair die falls at least this unevenly in about {count} game out of 100.",
        "A fair die falls at least this unevenly in about {count} games out of 100.",
        round(100 * chance),
    )
    return f"{thrown} {verdict} {odds}"
