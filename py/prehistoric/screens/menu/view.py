"""The picture menu. It is rendered into the page at build time too, so it needs no Python to be tapped."""

from collections.abc import Sequence
from typing import NamedTuple

from prehistoric.core.setup import Player
from prehistoric.core.title import Title
from prehistoric.drawing.controls import button, link
from prehistoric.drawing.markup import NOTHING, Markup, tag
from prehistoric.drawing.names import player_names
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.seats import seats_shown_as
from prehistoric.drawing.words import _
from prehistoric.games.catalogue import titles

STROLLERS = ("green", "yellow", "brown", "hunter")


class Shelved(NamedTuple):
    """A saved game. One that cannot be read has no title."""

    key: str
    title: Title | None
    players: Sequence[tuple[str, str]] = ()
    note: str = ""
    over: bool = False
    shown_as: Sequence[tuple[str, str]] = ()


def menu(saved: Sequence[Shelved] = ()) -> Markup:
    return tag(
        "main",
        tag(
            "header",
            tag("h1", icon("dino-red", "mascot"), "Prehistoric", icon("dino-blue", "mascot mirrored")),
            tag(
                "div",
                link("#/boards", _("Our own boards"), "ui-table", look="round"),
                link("#/club", _("Club tournament"), "ui-trophy", look="round"),
                link("#/settings", _("Settings"), "ui-settings", look="round"),
                class_="row",
            ),
        ),
        tag("ul", (tag("li", _tile(title)) for title in titles()), class_="games"),
        _shelf(saved),
        tag(
            "div",
            icon("horizon", "hills"),
            (icon(f"dino-{each}", "mascot") for each in STROLLERS),
            class_="horizon",
        ),
        id="menu",
        class_="menu",
    )


def cover(title: Title) -> Markup:
    return icon(f"cover-{title.id}", "cover-art")


def _tile(title: Title) -> Markup:
    return tag(
        "a", cover(title), tag("span", _(title.name)), href=f"#/setup/{title.id}", id=f"game-{title.id}"
    )


def _shelf(saved: Sequence[Shelved]) -> Markup:
    if not saved:
        return NOTHING
    games = (
        tag(
            "li",
            _saved(game),
            button("discard", _("Delete this game"), "ui-bin", value=game.key, look="round quiet"),
        )
        for game in saved
    )
    return tag("section", tag("h2", _("Carry on")), tag("ul", games), class_="shelf")


def _saved(game: Shelved) -> Markup:
    return tag(
        "a",
        _summary(game),
        icon("ui-trophy" if game.over else "ui-play"),
        href=f"#/game/{game.key}",
        id=f"saved-{game.key}",
    )


def _summary(game: Shelved) -> list[Markup]:
    if game.title is None:
        return [icon("ui-warning", "cover-art"), tag("span", tag("b", _("A game that cannot be opened")))]
    with seats_shown_as(dict(game.shown_as)) as seats:
        names = ", ".join(player_names(Player(colour, name=name) for colour, name in game.players).values())
    heading = tag("b", game.note or _(game.title.name))
    mascots = tag("span", (icon(f"dino-{colour}") for colour, _name in game.players), class_="strip")
    return [cover(game.title), tag("span", heading, mascots, tag("small", names), data_seats=seats or None)]


def saved_card(game: Shelved) -> Markup:
    return tag("div", _summary(game), class_="saved")
