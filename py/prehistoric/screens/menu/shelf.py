"""Saved games as cards: the few to carry on with, and the page that lists them all."""

from collections.abc import Mapping, Sequence
from time import localtime

from prehistoric.core.setup import Player
from prehistoric.drawing.controls import button, link
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import NOTHING, Markup, tag
from prehistoric.drawing.names import player_names
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.seats import seats_shown_as
from prehistoric.drawing.words import _, all_of, ngettext
from prehistoric.games.catalogue import find_title
from prehistoric.screens.menu.view import cover
from prehistoric.storage.summary import Summary

ON_THE_MENU = 3


def carry_on(unfinished: Sequence[Summary], any_saved: bool) -> Markup:
    if not any_saved:
        return NOTHING
    cards = tag("ul", (tag("li", saved_link(game)) for game in unfinished[:ON_THE_MENU]))
    every = link("#/saved", _("All saved games"), "emoji-card-index-dividers", look="round")
    heading = tag("h2", _("Carry on"))
    return tag("section", (heading, cards) if unfinished else None, every, class_="shelf carry-on")


def saved_page(games: Sequence[Summary], shown: int) -> Markup:
    def row(game: Summary) -> Markup:
        bin_ = button("discard", _("Delete this game"), "ui-bin", value=game.key, look="round quiet")
        return tag("li", saved_link(game), bin_)

    return tag(
        "main",
        header("#/", _("All saved games")),
        tag("ul", map(row, games[:shown])) if games else tag("p", _("Nothing yet.")),
        button("more", _("Show more"), "ui-plus") if len(games) > shown else None,
        id="saved",
        class_="page shelf",
    )


def saved_link(game: Summary) -> Markup:
    mark = icon("emoji-trophy" if game.over else "ui-play")
    return tag("a", _summary(game), mark, href=f"#/game/{game.key}", id=f"saved-{game.key}")


def _summary(game: Summary) -> list[Markup]:
    if game.problem:
        return [icon("ui-warning", "cover-art"), tag("span", tag("b", _("A game that cannot be opened")))]
    title, day = find_title(game.game), localtime(game.played_at)
    with seats_shown_as(dict(game.shown_as)) as seats:
        names = player_names(Player(colour, name=name) for colour, name in game.players)
    when = (
        _mode_name(game.mode),
        "" if game.rounds is None else _("round {number}", number=max(game.rounds, 1)),
        _("{day}/{month}/{year}", day=day.tm_mday, month=day.tm_mon, year=day.tm_year),
    )
    lines = (
        tag("b", game.table_name or _(title.name)),
        tag("small", (icon(f"dino-{seat}") for seat in names), " ", ", ".join(names.values())),
        tag("small", " · ".join(filter(None, when))),
    )
    return [cover(title), tag("span", lines, _result(game, names), data_seats=seats or None)]


def _result(game: Summary, names: Mapping[str, str]) -> Markup | None:
    if not (game.over and game.standing):
        return None
    if not (winners := game.standing.winners):
        return tag("small", _("No winner"))
    said = ngettext(
        "Winner: {names}", "Winners: {names}", len(winners), names=all_of(names[seat] for seat in winners)
    )
    return tag("b", (icon(f"dino-{seat}") for seat in winners), " ", said, class_="result")


def _mode_name(mode: str) -> str:
    return {"screen": _("On screen"), "helper": _("Helper"), "referee": _("Referee")}[mode]
