"""What lies behind the play screen's menu button."""

from prehistoric.core.helper import Helper
from prehistoric.core.match import Match
from prehistoric.core.step import END, STOP_TRACKING
from prehistoric.drawing.addressing import named_once
from prehistoric.drawing.aids import aid_list
from prehistoric.drawing.controls import button, choice, link, sheet, switch
from prehistoric.drawing.markup import Content, Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.poses import posed
from prehistoric.drawing.words import LANGUAGES, _, language
from prehistoric.screens.paces import paces
from prehistoric.screens.table import recap
from prehistoric.screens.table.views.model import Table
from prehistoric.screens.table.views.standings import standings

LOG_ENTRIES = 40


def more(table: Table, speech: bool | None) -> Markup:
    """Beside a printed board it has only what a turn can need, and leaves the rest to a second sheet."""
    if table.mode == "screen":
        return extras(table, speech, _tools(table))
    tracked, helper = table.mode == "referee" and table.setup.board, table.mode == "helper"
    differs = button("fix", _("The table differs"), "ui-fix", look="tile") if tracked else None
    rest = button("open", _("Rules and settings"), "ui-settings", value="extras", look="tile")
    return sheet(
        table.setup.table_name or _(table.setup.title.name),
        standings(table) if helper else None,
        tag("div", differs, _tools(table), rest, class_="tiles few"),
        close_label=_("Close"),
    )


def extras(table: Table, speech: bool | None, tools: Content = None) -> Markup:
    """`speech` is None where the device has no voice."""
    title, companion, playing = table.setup.title, table.mode != "screen", table.status != "over"
    pages = [
        button("last-rounds", _("Last rounds"), "sunset", look="tile")
        if table.can_call_last_rounds
        else None,
        button("take-over", _("Let Referee take over"), "ui-camera", look="tile")
        if table.mode == "helper" and title.board and playing
        else None,
        link(f"#/rules/{title.id}?game={table.key}", _("Rules"), "ui-rules", look="tile"),
        button("lay-out", _("Set up the table"), "emoji-package", look="tile") if companion else None,
        button("open", _("Where is everyone?"), "ui-eye", value="where", look="tile"),
        button("open", _("What happened?"), "ui-pencil", value="log", look="tile"),
        link(f"#/tally/{table.key}", _("Are the dice fair?"), "ui-chart", look="tile")
        if title.has_dice
        else None,
        link(f"#/dispute/{table.key}", _("Settle a dispute"), "ui-whistle", look="tile")
        if title.has_part("club")
        else None,
        link(f"#/pictures?back=game/{table.key}", _("Our box's pictures"), "ui-camera", look="tile")
        if title.has_tiles
        else None,
    ]
    endings = [
        button("enter", _("Stop tracking"), "ui-die", value=STOP_TRACKING)
        if table.mode == "referee"
        else None,
        button("enter", _("End the game with no winner"), "ui-flag", value=END),
    ]
    languages = (
        button("language", name, value=code, aria_pressed=code == language(), lang=code)
        for code, name in LANGUAGES.items()
    )
    return sheet(
        table.setup.table_name or _(title.name),
        tag("div", tools, pages, class_="tiles"),
        aid_list(table.setup, {seat: table.scene.narrator.name(seat) for seat in table.setup.seats}),
        choice(_("Pace"), "pace", paces(), table.pace),
        None if table.mode == "referee" else switch(_("Language"), languages, name="language"),
        switch(
            _("The app"),
            button(
                "mute", _("Sound"), "ui-sound-on" if table.sound else "ui-sound-off", aria_pressed=table.sound
            ),
            button("speech", _("Speaks"), "ui-speech", aria_pressed=bool(speech), disabled=speech is None),
            button("facing", _("Turns to each player"), "ui-turn", aria_pressed=table.facing)
            if companion
            else None,
            name="app",
        ),
        _real_dice(table) if companion and title.has_dice else None,
        table.scene.preferences(table.moment),
        tag("div", endings, class_="row") if playing else None,
        close_label=_("Close"),
    )


def _tools(table: Table) -> list[Markup | None]:
    hints = table.setup.title.has_choices and not isinstance(table.scene.game, Helper)
    return [
        link("#/club", _("Club tournament"), "emoji-trophy", look="tile")
        if table.setup.table_name
        else button("menu", _("All games"), "ui-home", look="tile"),
        button("hint", _("Hint"), "ui-hint", look="tile", disabled=not table.can_hint) if hints else None,
        button("redo", _("Redo"), "ui-redo", look="tile", disabled=not table.can_redo),
    ]


def _real_dice(table: Table) -> Markup:
    throwers = (
        button(
            "real-dice",
            table.scene.narrator.name(player.colour),
            table.mascot(player.colour),
            value=player.colour,
            aria_pressed=player.real_dice,
        )
        for player in table.setup.players
    )
    return switch(_("Throws a real die"), throwers, name="dice")


def good_night(table: Table) -> Markup:
    sleepers = (posed(table.mascot(seat), "sleeping") for seat in table.setup.seats)
    night = tag("div", icon("moon", "mascot"), sleepers, class_="night")
    return sheet(
        _("Good night, dinosaurs!"), night, button("menu", _("All games"), "ui-home"), close_label=_("Close")
    )


def whereabouts(table: Table) -> Markup:
    narrator, view = table.scene.narrator, table.moment.view
    return _listing(
        _("Where is everyone?"), [*narrator.whereabouts(view), *(each.text for each in table.talk.sentences)]
    )


def log(table: Table, match: Match) -> Markup:
    """The newest first."""
    record = table.scene.narrator.record
    names = list(map(table.scene.narrator.name, table.setup.seats))
    entries = recap.recent(match, table.step, LOG_ENTRIES)
    lines = (" ".join(named_once(filter(None, map(record, events)), names)) for events in entries)
    return _listing(_("What happened?"), list(filter(None, lines)) or [_("Nothing yet.")])


def corrections(table: Table, note: str) -> Markup:
    told = tag("p", note, id="note") if note else None
    return sheet(_("Fix"), told, table.scene.corrections(table.moment), close_label=_("Close"))


def _listing(title: str, lines: list[str]) -> Markup:
    items = tag(
        "ul", (tag("li", line) for line in lines if line), class_="listing", tabindex=0, aria_label=title
    )
    return sheet(title, items, close_label=_("Close"))
