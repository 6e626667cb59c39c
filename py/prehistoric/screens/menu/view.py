"""The picture menu. It is rendered into the page at build time too, so it needs no Python to be tapped."""

from collections.abc import Collection

from prehistoric.core.title import Profile, Title
from prehistoric.drawing.controls import link
from prehistoric.drawing.markup import NOTHING, Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.games.catalogue import titles

STROLLERS = ("green", "yellow", "brown", "hunter")


def menu(under_way: Collection[str] = (), shelf: Markup = NOTHING, loading: bool = False) -> Markup:
    """`under_way` are the titles that have an unfinished game."""
    return tag(
        "main",
        tag(
            "header",
            tag("h1", icon("dino-red", "mascot"), "Prehistoric", icon("dino-blue", "mascot mirrored")),
            _with_the_box(),
            tag(
                "div",
                link("#/album", _("Album"), "emoji-trophy", look="round"),
                link("#/settings", _("Settings"), "ui-settings", look="round"),
                class_="row",
            ),
        ),
        tag("ul", (tag("li", _tile(title, title.id in under_way)) for title in titles()), class_="games"),
        shelf,
        tag(
            "div",
            icon("horizon", "hills"),
            (icon(f"dino-{each}", "mascot") for each in STROLLERS),
            class_="horizon",
        ),
        id="menu",
        aria_busy=loading or None,
        class_="menu",
    )


def _with_the_box() -> Markup:
    words = _("Play here, or beside your box"), tag("small", _("Have the box? Show the app your board."))
    content = icon("ui-table"), tag("span", words)
    return tag("a", content, href="#/boards", id="with-box", class_="button with-box")


def cover(title: Title) -> Markup:
    return icon(f"cover-{title.id}", "cover-art")


def _tile(title: Title, under_way: bool) -> Markup:
    waiting = tag("i", icon("ui-play"), class_="under-way", role="img", aria_label=_("A game is under way"))
    return tag(
        "a",
        cover(title),
        tag("span", _(title.name)),
        _profile(title.profile) if title.profile else None,
        waiting if under_way else None,
        href=f"#/setup/{title.id}",
        id=f"game-{title.id}",
    )


def _profile(profile: Profile) -> Markup:
    luck = (_("mostly skill"), _("luck and skill"), _("mostly luck"))[profile.luck - 1]
    said = _(
        "From age {age}, about {minutes} minutes, {luck}", age=profile.age, minutes=profile.minutes, luck=luck
    )
    facts = (
        tag("b", icon("emoji-birthday-cake"), f"{profile.age}+"),
        tag("b", icon("emoji-stopwatch"), f"{profile.minutes}′"),
        tag("b", [icon("emoji-four-leaf-clover")] * profile.luck, tag("i", luck), class_="luck"),
    )
    return tag("small", facts, class_="profile", role="img", aria_label=said, title=said)
