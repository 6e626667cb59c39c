"""Who plays: the family's faces, the seats, and the sheet that gives one seat away."""

from prehistoric.core.fault import N_
from prehistoric.core.setup import Player
from prehistoric.drawing.aids import aids_at
from prehistoric.drawing.controls import button, choice, link, sheet, switch
from prehistoric.drawing.markup import NOTHING, Markup, classes, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.poses import posed
from prehistoric.drawing.words import _, default_name
from prehistoric.screens.people.faces import GUEST, Faces, help_name, help_switch, teddies
from prehistoric.screens.setup.plan import Plan
from prehistoric.screens.setup.remembered import USUAL_LEVEL
from prehistoric.storage.people import Person

LEVELS = {
    "easy": (N_("Easy"), N_("Plays kindly, and often guesses")),
    "normal": (N_("Normal"), N_("Plays sensibly")),
    "hard": (N_("Hard"), N_("Thinks ahead, and plays to win")),
}
"""The computer's levels, each with its name and what it means."""


def family(plan: Plan, faces: Faces) -> Markup:
    """Those who play wear their seat's colour."""

    def face(person: Person) -> Markup:
        seat = plan.seat_of(person.key)
        look = classes("person", *([f"seat-{seat}"] if seat else []))
        return button(
            "face", person.name, faces.of(person), value=person.key, look=look, aria_pressed=bool(seat)
        )

    words = _("A new face") if faces.people else _("Who is playing? Add a name and a face")
    add = link(
        f"#/new-person?back=setup/{plan.title.id}", words, "ui-plus", look="round" if faces.people else ""
    )
    return tag(
        "div", map(face, faces.people), add, class_="family", role="group", aria_label=_("Who is playing")
    )


def seats(plan: Plan, faces: Faces) -> Markup:
    cards = (tag("li", _seat(plan, faces, colour)) for colour in plan.colours)
    return tag("ul", cards, class_=f"seats seats-{len(plan.colours)}", aria_label=_("Players"))


def _seat(plan: Plan, faces: Faces, colour: str) -> Markup:
    player = plan.players.get(colour)
    face, name, note = _occupant(plan, faces, player) if player else (icon("ui-plus", "vacant"), "", NOTHING)
    return tag(
        "button",
        tag("span", posed(f"dino-{colour}", None if player else "sleeping"), face, class_="figures"),
        tag("span", default_name(colour), ", ", None if player else _("Add a player"), class_="unseen"),
        tag("b", tag("bdi", name)) if name else None,
        tag("small", note) if note else None,
        type="button",
        id=f"seat-{colour}",
        class_=classes("button", "seat", f"seat-{colour}", taken=player),
        data_command="seat",
        data_value=colour,
        aria_haspopup="dialog" if player else None,
    )


def _occupant(plan: Plan, faces: Faces, player: Player) -> tuple[Markup, str, Markup]:
    """A seat's face, name and small print."""
    if level := plan.level_of(player.colour):
        if level not in LEVELS or not plan.title.has_choices:
            return icon("ui-computer", "portrait"), _("The computer"), NOTHING
        return icon(f"level-{level}", "portrait"), _("The computer"), join(_(LEVELS[level][1]))
    little = player.little if plan.title.has_family_rules else 0
    note = join(teddies(little), help_name(little)) if little else NOTHING
    person = next((person for person in faces.people if person.key == player.person), None)
    return (faces.of(person), person.name, note) if person else (icon(GUEST, "portrait"), _("A guest"), note)


def seat_sheet(plan: Plan, faces: Faces, seat: str) -> Markup:
    player, level = plan.players[seat], plan.level_of(seat)
    people = (
        button(
            "person",
            each.name,
            faces.of(each),
            value=each.key,
            look="person",
            aria_pressed=each.key == player.person,
        )
        for each in faces.people
    )
    guest = icon(GUEST, "portrait")
    others = (
        button("guest", _("A guest"), guest, look="person", aria_pressed=not (level or player.person)),
        button("nobody", _("Nobody"), "ui-close", look="person"),
    )
    address = f"#/person/{player.person}?back=setup/{plan.title.id}"
    edit = link(address, _("Name, face and help"), "ui-pencil", look="round") if player.person else None
    return sheet(
        _("Who is {player}?", player=default_name(seat)),
        tag("div", people, others, edit, class_="family"),
        None if plan.mode == "helper" else _computers(plan, level),
        None if level or not plan.title.has_family_rules else _help(plan, player),
        None if level else dice_switch(plan, seat),
        close_label=_("Close"),
    )


def _computers(plan: Plan, chosen: str | None) -> Markup:
    if not plan.title.has_choices:
        return button("level", _("The computer"), "ui-computer", value=USUAL_LEVEL, aria_pressed=bool(chosen))
    buttons = (
        button(
            "level",
            _(meaning),
            join(icon(f"level-{level}", "portrait"), tag("b", _(name))),
            value=level,
            look="level",
            aria_pressed=level == chosen,
        )
        for level, (name, meaning) in LEVELS.items()
    )
    return switch(_("The computer"), buttons, name="level")


def _help(plan: Plan, player: Player) -> Markup:
    """The three levels, and what the chosen one gives in this game."""
    aids = aids_at(plan.title, plan.options_in_force, player.little)
    return join(help_switch(player.little), aids)


def dice_switch(plan: Plan, seat: str | None = None) -> Markup:
    """For one seat, or for everyone. Where people differ, neither kind is marked."""
    people = (each for each in plan.seats if seat in (each, None) and not plan.level_of(each))
    kinds = {"real" if plan.players[each].real_dice else "app" for each in people}
    if plan.mode == "screen" or not plan.title.has_dice or not kinds:
        return NOTHING
    dice = {"app": (_("The app throws"), "ui-tablet"), "real": (_("Real dice"), "ui-throw")}
    return choice(
        _("Who throws"), "own-dice" if seat else "dice", dice, kinds.pop() if len(kinds) == 1 else ""
    )
