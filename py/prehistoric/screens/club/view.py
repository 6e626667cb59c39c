"""The club's page: every table at a glance, and the sheet that opens another."""

from collections.abc import Mapping
from dataclasses import dataclass

from prehistoric.core.match import Match
from prehistoric.core.names import LONGEST_NAME
from prehistoric.core.title import Title
from prehistoric.drawing.controls import button, link, sheet, switch
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, classes, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, default_name
from prehistoric.screens.club.spreadsheet import standings
from prehistoric.screens.menu.view import cover
from prehistoric.screens.table.views.panel import medal


@dataclass
class NewTable:
    """`players` holds the name at each seat that is taken."""

    name: str
    players: dict[str, str]
    mode: str = "helper"
    real_dice: bool = False
    problem: str = ""


def club_page(title: Title, tables: Mapping[str, Match], overlay: Markup) -> Markup:
    nothing_yet = not tables
    tools = (
        button("new", _("New table"), "ui-plus", look="tile primary"),
        link("#/dispute", _("Settle a dispute"), "ui-whistle", look="tile"),
        button(
            "export", _("Placings (CSV)"), "ui-download", value="placings", look="tile", disabled=nothing_yet
        ),
        button(
            "export", _("Every throw (CSV)"), "ui-download", value="throws", look="tile", disabled=nothing_yet
        ),
    )
    rules = link(f"#/rules/{title.id}?from=club", _("Rules"), "ui-rules", look="round")
    welcome = _("Open a table for each board. All are saved, so you can walk from one to another.")
    return tag(
        "main",
        header("#/", _("Club tournament"), rules),
        tag("div", tools, class_="tiles"),
        tag("div", cover(title), tag("p", welcome), class_="card aim")
        if nothing_yet
        else tag("ul", (_table(key, match) for key, match in tables.items()), class_="club-tables"),
        overlay,
        id="club",
        class_="page club",
    )


def _mode_name(mode: str) -> str:
    return {"screen": _("On screen"), "helper": _("Helper"), "referee": _("Referee")}[mode]


def _table(key: str, match: Match) -> Markup:
    mode, over = match.game.setup.mode, match.step.over
    heading = tag(
        "div",
        tag("h2", tag("bdi", match.setup.table_name)),
        tag("small", _mode_name(mode), " · ", _("finished") if over else _("under way")),
    )
    return tag(
        "li",
        tag("div", icon(f"mode-{mode}", "cover-art"), heading, class_="table-head"),
        tag("ul", (_player(match, seat, place) for seat, place in standings(match).items())),
        tag(
            "div",
            link(f"#/game/{key}", _("To the table"), "ui-trophy" if over else "ui-play"),
            link(f"#/dispute/{key}?from=club", _("Settle a dispute"), "ui-whistle", look="round"),
            link(f"#/tally/{key}?from=club", _("Are the dice fair?"), "ui-chart", look="round"),
            class_="row",
        ),
        class_="card",
    )


def _player(match: Match, seat: str, place: int | None) -> Markup:
    on_turn = not match.step.over and seat == match.game.actor(match.state)
    return tag(
        "li",
        icon(f"dino-{seat}"),
        tag("bdi", match.setup.player(seat).name or default_name(seat)),
        medal(place - 1) if place else icon("ui-die") if on_turn else None,
        class_=classes(f"seat-{seat}", on_turn=on_turn),
        aria_current=on_turn or None,
    )


def new_table(title: Title, new: NewTable) -> Markup:
    modes = (
        button(
            "mode",
            _mode_name(mode),
            icon(f"mode-{mode}", "cover-art"),
            value=mode,
            aria_pressed=mode == new.mode,
        )
        for mode in title.modes
    )
    dice = (
        button("dice", _("The app throws"), "ui-tablet", value="app", aria_pressed=not new.real_dice),
        button("dice", _("Real dice"), "ui-hand", value="real", aria_pressed=new.real_dice),
    )
    return sheet(
        _("New table"),
        tag(
            "label",
            tag("span", _("The table's name"), class_="switch-label"),
            _field("table", new.name),
            class_="switch",
        ),
        tag("ul", (_seat(colour, new.players.get(colour)) for colour in title.colours), class_="entrants"),
        switch(_("How to play"), modes, name="mode"),
        None if new.mode == "screen" else switch(_("The dice"), dice, name="dice"),
        tag("p", new.problem, role="alert", class_="problem") if new.problem else None,
        button("start", _("Open the table"), "ui-check", look="primary"),
        close_label=_("Close"),
    )


def _seat(colour: str, name: str | None) -> Markup:
    player = default_name(colour)
    return tag(
        "li",
        button("seat", player, f"dino-{colour}", value=colour, look="round", aria_pressed=name is not None),
        _field(
            colour,
            name or "",
            _("A name for: {player}", player=player),
            _("Nobody") if name is None else player,
        ),
    )


def _field(name: str, value: str, label: str | None = None, placeholder: str | None = None) -> Markup:
    return tag(
        "input",
        type="text",
        id=f"name-{name}",
        name=name,
        value=value,
        placeholder=placeholder,
        maxlength=LONGEST_NAME,
        autocomplete="off",
        aria_label=label,
    )
