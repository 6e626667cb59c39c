"""The whole set-up screen: how to play, who plays, and by which rules."""

from prehistoric.core.options import Mode
from prehistoric.core.seating import seating_on
from prehistoric.drawing.controls import button, link
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.menu.view import cover
from prehistoric.screens.people.faces import Faces
from prehistoric.screens.setup.plan import Plan
from prehistoric.screens.setup.views import options, players, table


def setup_page(plan: Plan, faces: Faces, problem: str, offer: Markup, aids: Markup, sheet: Markup) -> Markup:
    title = plan.title
    people_say_order = len(plan.players) > 2 and not seating_on(plan.board_in_play)
    choices = (
        options.length(plan),
        options.prominent(plan),
        players.dice_switch(plan),
        table.boards(plan) if plan.mode == "referee" and title.board else None,
        table.decks(plan)
        if title.has_cards and plan.mode != "referee" and not title.uses_helper(plan.mode, plan.options)
        else None,
        table.order_button(plan) if people_say_order else None,
    )
    modes = (_mode(plan, mode) for mode in title.modes)
    return tag(
        "main",
        tag(
            "header",
            button("menu", _("All games"), "ui-home", look="round"),
            cover(title),
            tag("h1", _(title.name)),
            offer,
            link("#/club", _("Club tournament"), "emoji-trophy") if title.has_part("club") else None,
            link(f"#/rules/{title.id}", _("Rules"), "ui-rules", look="round"),
        ),
        tag("div", modes, class_="modes", role="group", aria_label=_("How to play")),
        players.family(plan, faces),
        players.seats(plan, faces),
        tag("div", choices, class_="options"),
        aids,
        tag(
            "footer",
            button("open", _("More options"), "ui-settings", value="options"),
            None if plan.mode == "screen" else button("lay-out", _("Set up the table"), "emoji-package"),
            tag("p", problem, role="status"),
            button("start", _("Play"), "ui-play", look="primary start", disabled=bool(problem)),
        ),
        sheet,
        id="setup",
        class_=f"setup game-{title.id}",
    )


def _mode(plan: Plan, mode: Mode) -> Markup:
    name, note = {
        "screen": (_("On screen"), _("Everything is on the tablet")),
        "helper": (_("Helper"), _("Dice and turns for your printed game")),
        "referee": (_("Referee"), _("Also checks the moves on your board")),
    }[mode]
    if mode == "referee" and plan.title.has_cards:
        note = _("Sees your cards, and keeps the score")
    art = join(icon(f"mode-{mode}", "cover-art"), tag("b", name))
    return button("mode", note, art, value=mode, look="mode", aria_pressed=mode == plan.mode)
