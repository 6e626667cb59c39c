"""The club's page: every table at a glance, and the sheet that opens another."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.names import LONGEST_NAME
from prehistoric.core.setup import Player
from prehistoric.core.title import Title
from prehistoric.drawing.controls import button, choice, link, sheet
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, classes, tag
from prehistoric.drawing.names import player_names
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.seats import seats_shown_as
from prehistoric.drawing.words import _, default_name
from prehistoric.screens.club.spreadsheet import standings
from prehistoric.screens.menu.view import cover
from prehistoric.screens.table.views.panel import medal
from prehistoric.storage.summary import StateOfPlay, Summary


@dataclass
class Form:
    """What people have typed on the club's page.

    `typed` goes by field: "table", a seat's colour, or the key of a table that is being renamed,
    alone or with "-" and a seat's colour.
    """

    typed: dict[str, str]
    usual_name: str = ""
    absent: set[str] = field(default_factory=set)
    mode: str = "helper"
    dice: str = "app"
    order: tuple[str, ...] = CLOCKWISE
    problem: str = ""

    def name(self, field: str) -> str:
        return self.typed.get(field, self.usual_name)


def club_page(title: Title, tables: Sequence[Summary], overlay: Markup) -> Markup:
    exports = {"placings": _("Placings (CSV)"), "throws": _("Every throw (CSV)")}
    tools = (
        button("new", _("New table"), "ui-plus", look="tile primary"),
        link("#/dispute", _("Settle a dispute"), "ui-whistle", look="tile"),
        (
            button("export", text, "ui-download", value=what, look="tile", disabled=not tables)
            for what, text in exports.items()
        ),
    )
    rules = link(f"#/rules/{title.id}?from=club", _("Rules"), "ui-rules", look="round")
    welcome = tag("p", _("Open a table for each board. All are saved, so you can walk from one to another."))
    cards = tag("ul", map(_table, tables), class_="club-tables")
    body = cards if tables else tag("div", cover(title), welcome, class_="card aim")
    head = header(f"#/setup/{title.id}", _("Club tournament"), rules)
    return tag("main", head, tag("div", tools, class_="tiles"), body, overlay, id="club", class_="page club")


def _mode_name(mode: str) -> str:
    return {"screen": _("On screen"), "helper": _("Helper"), "referee": _("Referee")}[mode]


def _table(table: Summary) -> Markup:
    key, mode, over = table.key, table.mode, table.over
    status = tag("small", _mode_name(mode), " · ", _("finished") if over else _("under way"))
    heading = tag("div", tag("h2", tag("bdi", table.table_name)), status)
    edit = button("edit", _("Rename or remove"), "ui-pencil", value=key, look="round")
    return tag(
        "li",
        tag("div", icon(f"mode-{mode}", "cover-art"), heading, edit, class_="table-head"),
        tag("ul", _players(table)),
        tag(
            "div",
            link(f"#/game/{key}", _("To the table"), "emoji-trophy" if over else "ui-play"),
            link(f"#/dispute/{key}?from=club", _("Settle a dispute"), "ui-whistle", look="round"),
            link(f"#/tally/{key}?from=club", _("Are the dice fair?"), "ui-chart", look="round"),
            class_="row",
        ),
        class_="card",
    )


def _players(table: Summary) -> list[Markup]:
    standing = table.standing or StateOfPlay()
    with seats_shown_as(dict(table.shown_as)) as seats:
        names = player_names(Player(seat, name=name) for seat, name in table.players)
    return [
        _player(seat, names[seat], place, seat == standing.actor, seats)
        for seat, place in standings(standing.places, names).items()
    ]


def _player(seat: str, name: str, place: int | None, on_turn: bool, seats: str) -> Markup:
    return tag(
        "li",
        icon(f"dino-{seat}"),
        tag("bdi", name),
        medal(place - 1) if place else icon("ui-die") if on_turn else None,
        class_=classes(f"seat-{seat}", on_turn=on_turn),
        aria_current=on_turn or None,
        data_seats=seats or None,
    )


def new_table(title: Title, form: Form, colours: str) -> Markup:
    order = form.order if form.mode == "helper" else CLOCKWISE
    seats = (_seat(colour, form) for colour in order if colour in title.colours)
    modes = {str(mode): (_mode_name(mode), icon(f"mode-{mode}", "cover-art")) for mode in title.modes}
    dice = {"app": (_("The app throws"), "ui-tablet"), "real": (_("Real dice"), "ui-hand")}
    return sheet(
        _("New table"),
        _table_name("table", form),
        tag("p", _("Who sits where, clockwise"), class_="switch-label") if form.mode == "helper" else None,
        tag("ul", seats, class_="entrants", data_seats=colours or None),
        choice(_("How to play"), "mode", modes, form.mode),
        None if form.mode == "screen" else choice(_("The dice"), "dice", dice, form.dice),
        _problem(form),
        button("start", _("Open the table"), "ui-check", look="primary"),
        close_label=_("Close"),
    )


def table_sheet(table: Summary, form: Form) -> Markup:
    def player(seat: str, name: str) -> Markup:
        key, label = f"{table.key}-{seat}", _("A name for: {player}", player=default_name(seat))
        typed = _field(key, form.typed.get(key, name), aria_label=label, placeholder=default_name(seat))
        return tag("li", icon(f"dino-{seat}", "mascot"), typed)

    with seats_shown_as(dict(table.shown_as)) as colours:
        players = tag(
            "ul", [player(*each) for each in table.players], class_="entrants", data_seats=colours or None
        )
    rename = button("rename", _("Rename"), "ui-check", look="primary")
    tools = tag("div", rename, button("remove", _("Remove"), "ui-bin"), class_="row")
    name = _table_name(table.key, form)
    return sheet(_("Rename or remove"), name, players, _problem(form), tools, close_label=_("Close"))


def _table_name(field: str, form: Form) -> Markup:
    label = tag("span", _("The table's name"), class_="switch-label")
    return tag("label", label, _field(field, form.name(field)), class_="switch")


def _problem(form: Form) -> Markup | None:
    return tag("p", form.problem, role="alert", class_="problem") if form.problem else None


def _seat(colour: str, form: Form) -> Markup:
    player, present = default_name(colour), colour not in form.absent
    toggle = button("seat", player, f"dino-{colour}", value=colour, look="round", aria_pressed=present)
    name, usual = (form.typed.get(colour, ""), player) if present else ("", _("Nobody"))
    label = _("A name for: {player}", player=player)
    words = _("{player} sits one place earlier", player=player)
    earlier = button("sit-earlier", words, "ui-back", value=colour, look="round earlier")
    field = _field(colour, name, aria_label=label, placeholder=usual)
    return tag("li", toggle, field, earlier if form.mode == "helper" else None)


def _field(name: str, value: str, **more: str) -> Markup:
    more |= {"type": "text", "id": f"name-{name}", "autocomplete": "off"}
    return tag("input", name=name, value=value, maxlength=LONGEST_NAME, **more)
