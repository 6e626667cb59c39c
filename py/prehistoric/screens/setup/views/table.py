"""The parts of the set-up that match it to the real table: its board, its order and its pieces' colours."""

from prehistoric.core.board import Board
from prehistoric.core.boardfile import our_board
from prehistoric.core.colours import PLAYER_COLOURS, STAND_INS
from prehistoric.drawing.controls import button, link, sheet, switch
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.names import player_names
from prehistoric.drawing.own_cards import own_card, own_card_count
from prehistoric.drawing.pictures import INK, PAINTS, circle, colour_symbol, icon, inset
from prehistoric.drawing.seats import seats_shown_as, shown
from prehistoric.drawing.words import _, colour_name
from prehistoric.screens.setup.plan import Plan


def boards(plan: Plan) -> Markup:
    """Each by its picture and name, so that nobody is refereed on a board that they have not seen."""
    every = {"": our_board(plan.title.board or ""), **plan.boards}
    buttons = (
        button(
            "board",
            (board.name or _("Our board")) if key else _("The app's board"),
            _thumbnail(board),
            value=key,
            look="board",
            aria_pressed=key == plan.board,
        )
        for key, board in every.items()
    )
    workshop = link(f"#/boards/{plan.title.board}", _("Our own boards"), "ui-pencil", id="own-boards")
    if plan.mode == "referee" and not plan.boards:
        photo = f"#/photo/{plan.title.board}?for={plan.title.id}"
        workshop = link(
            photo, _("Photograph our board"), "ui-camera", id="own-boards", data_opens_camera="photo"
        )
    return switch(_("The board"), buttons, workshop, name="board")


def _thumbnail(board: Board) -> Markup:
    width, height = board.size
    with seats_shown_as(board.shown_as):
        fields = [
            circle(
                field.at,
                field.radius,
                fill=PAINTS[shown(field.owner) if field.owner else field.colour or "white"],
            )
            for field in board.fields
        ]
    drawing = tag("rect", width=width, height=height, rx=width / 10, fill="#7d9c5b"), fields
    photo = tag("image", href=board.picture, width=width, height=height)
    return inset(photo if board.picture else drawing, size=board.size)


def order_button(plan: Plan) -> Markup:
    names = player_names(plan.players.values())
    row = join(icon(f"dino-{seat}") for seat in plan.seats)
    said = tag("span", ", ".join(names[seat] for seat in plan.seats), class_="unseen")
    return switch(
        _("Who sits where"),
        button("open", _("Change the order"), join(row, said), value="order"),
        name="order",
    )


def order_sheet(plan: Plan, tapped: list[str]) -> Markup:
    seats = (
        button(
            "sit",
            f"{tapped.index(seat) + 1}. {name}" if seat in tapped else name,
            f"dino-{seat}",
            value=seat,
            look="tile",
            aria_pressed=seat in tapped,
        )
        for seat, name in player_names(plan.players.values()).items()
    )
    return sheet(
        _("Tap everyone as they sit, clockwise."), tag("div", seats, class_="tiles"), close_label=_("Close")
    )


def piece_colours(plan: Plan) -> Markup:
    """A row for each of our four seats that is taken. Another player's colour is not offered."""

    def swatch(seat: str, colour: str) -> Markup:
        art = inset(
            circle((50, 50), 46, fill=PAINTS[colour], stroke=INK, stroke_width=4),
            colour_symbol(colour, (50, 50), 54),
        )
        taken = any(shown(other) == colour for other in {*PLAYER_COLOURS, *plan.players} - {seat})
        state = {"aria_pressed": shown(seat) == colour, "disabled": taken}
        return button("shown-as", colour_name(colour), art, value=f"{seat} {colour}", look="round", **state)

    names = player_names(plan.players.values())
    return join(
        switch(
            _("{name}: the pieces' colour", name=names[seat]),
            (swatch(seat, colour) for colour in (seat, *STAND_INS)),
            name=f"colour-{seat}",
        )
        for seat in plan.seats
        if seat in PLAYER_COLOURS
    )


def box_pictures(plan: Plan) -> Markup:
    row = join(icon(f"environment-{number}") for number in (1, 2, 3))
    photograph = link(f"#/pictures?back=setup/{plan.title.id}", _("Photograph our box's pictures"), row)
    return switch(_("The tiles' pictures"), photograph, name="pictures")


def decks(plan: Plan) -> Markup:
    cover = join(inset(own_card(number, (50, 50), 100)) for number in range(1, own_card_count() + 1)[:3])
    choose = link(f"#/decks?back=setup/{plan.title.id}", _("Our own cards"), cover or "ui-camera", id="decks")
    return switch(_("The pictures"), choose, name="decks")
