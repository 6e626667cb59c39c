"""The set-up screen: how to play, who plays, and by which rules."""

from prehistoric.core.colours import HUNTER, face_of
from prehistoric.core.family import FULL_HANDICAP, NO_HANDICAP, SMALL_HANDICAP
from prehistoric.core.names import LONGEST_NAME
from prehistoric.core.options import Mode, Option, Value, spelling
from prehistoric.core.seating import seating_on
from prehistoric.core.setup import Player
from prehistoric.drawing.aids import LITTLE
from prehistoric.drawing.controls import button, choice, link, sheet, switch
from prehistoric.drawing.dice import die_shapes
from prehistoric.drawing.markup import NOTHING, Markup, classes, join, tag
from prehistoric.drawing.names import player_names
from prehistoric.drawing.pictures import PAINTS, box, icon, inset
from prehistoric.drawing.words import _, default_name
from prehistoric.screens.menu.view import cover
from prehistoric.screens.setup import table
from prehistoric.screens.setup.plan import Plan

MOST_ALTERNATIVES, ROUND_NUMBER = 8, 5
MINUTES = (10, 15, 20, 30)


def setup_page(plan: Plan, problem: str, offer: Markup, aids: Markup, overlay: Markup) -> Markup:
    title = plan.title
    options = [
        option for option in title.options if option.prominent and option.matters(plan.mode, plan.options)
    ]
    seats = [colour for colour in plan.seating if colour in title.colours and colour != HUNTER]
    people_say_order = len(plan.players) > 2 and not seating_on(plan.board_in_play)
    extras = (
        table.boards(plan) if plan.mode == "referee" else None,
        switch(
            _("Before you begin"), button("lay-out", _("Set up the table"), "emoji-package"), name="lay-out"
        )
        if plan.mode != "screen"
        else None,
        table.order_button(plan) if people_say_order else None,
        table.box_pictures(plan) if title.has_tiles and plan.mode != "screen" else None,
    )
    return tag(
        "main",
        tag(
            "header",
            button("menu", _("All games"), "ui-home", look="round"),
            cover(title),
            tag("h1", _(title.name)),
            link(f"#/rules/{title.id}", _("Rules"), "ui-rules", look="round"),
        ),
        offer,
        tag(
            "div",
            (_mode(plan, mode) for mode in title.modes),
            class_="modes",
            role="group",
            aria_label=_("How to play"),
        ),
        tag(
            "ul",
            (_seat(plan, colour) for colour in seats),
            class_=f"seats seats-{len(seats)}",
            aria_label=_("Players"),
        ),
        aids,
        tag("div", extras, (_option(option, plan) for option in options), _time(plan), class_="options"),
        tag(
            "footer",
            button("open", _("More options"), "ui-settings", value="options"),
            tag("p", problem, role="status"),
            button("start", _("Play"), "ui-play", look="primary start", disabled=bool(problem)),
        ),
        overlay,
        id="setup",
        class_=f"setup game-{title.id}",
    )


def _mode(plan: Plan, mode: Mode) -> Markup:
    name, note = {
        "screen": (_("On screen"), _("Everything is on the tablet")),
        "helper": (_("Helper"), _("Dice and turns for your printed game")),
        "referee": (_("Referee"), _("Also checks the moves on your board")),
    }[mode]
    art = join(icon(f"mode-{mode}", "cover-art"), tag("b", name))
    return button("mode", note, art, value=mode, look="mode", aria_pressed=mode == plan.mode)


def _seat(plan: Plan, colour: str) -> Markup:
    player, name = plan.players.get(colour), default_name(colour)
    art = join(icon(f"dino-{colour}", "mascot"), icon("ui-check" if player else "ui-plus", "tick"))
    toggle = button("seat", name, art, value=colour, look="round portrait", aria_pressed=player is not None)
    return tag(
        "li",
        toggle,
        _little(player) if player and plan.title.has_family_rules and not plan.level_of(colour) else None,
        _occupant(plan, player) if player else None,
        class_=classes("seat", f"seat-{colour}", taken=player),
    )


def _little(player: Player) -> Markup:
    """The first button makes a seat little. The second turns the help down, as the child grows."""
    colour, name = player.colour, player.name or default_name(player.colour)

    def setting(key: str, label: str, symbol: str, pressed: bool, to: int) -> Markup:
        value = f"{colour} {to}"
        return button(
            "little", label, symbol, value=value, look="round", id=f"{key}-{colour}", aria_pressed=pressed
        )

    little, less = bool(player.little), player.little == SMALL_HANDICAP
    return tag(
        "div",
        setting(
            "little",
            _("{name} is a little player", name=name),
            LITTLE,
            little,
            NO_HANDICAP if little else FULL_HANDICAP,
        ),
        setting("less", _("Less help"), "ui-minus", less, FULL_HANDICAP if less else SMALL_HANDICAP)
        if little
        else None,
        class_="little",
    )


def _time(plan: Plan) -> Markup:
    limits = {str(minutes): (_("{count} min", count=minutes), None) for minutes in MINUTES}
    alternatives: dict[str, tuple[str, str | None]] = {"0": (_("No limit"), None), **limits}
    return (
        choice(_("How much time we have"), "minutes", alternatives, str(plan.minutes))
        if plan.title.has_family_rules
        else NOTHING
    )


def _occupant(plan: Plan, player: Player) -> Markup:
    colour, level = player.colour, plan.level_of(player.colour)
    if plan.mode == "screen":
        kinds = (
            button(
                "person", _("A person"), "ui-person", value=colour, look="round", aria_pressed=level is None
            ),
            button(
                "level",
                _("The computer"),
                "ui-computer",
                value=f"{colour} {level or 'easy'}",
                look="round",
                aria_pressed=bool(level),
                id=f"computer-{colour}",
            ),
        )
    elif not plan.title.has_dice:
        return _name(player)
    else:
        kinds = (
            button(
                "app-dice",
                _("The app throws"),
                "ui-tablet",
                value=colour,
                look="round",
                aria_pressed=not player.real_dice,
            ),
            button(
                "real-dice",
                _("Throws a real die"),
                "ui-throw",
                value=colour,
                look="round",
                aria_pressed=player.real_dice,
            ),
        )
    return join(tag("div", kinds, class_="row"), _levels(plan, colour, level) if level else _name(player))


def _levels(plan: Plan, colour: str, chosen: str) -> Markup:
    levels = {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")} if plan.title.has_choices else {}
    buttons = (
        button(
            "level",
            name,
            f"level-{level}",
            value=f"{colour} {level}",
            look="round level",
            aria_pressed=level == chosen,
        )
        for level, name in levels.items()
    )
    return tag("div", buttons, class_="row")


def _name(player: Player) -> Markup:
    name = default_name(player.colour)
    return tag(
        "input",
        type="text",
        id=f"name-{player.colour}",
        name=f"name:{player.colour}",
        value=player.name,
        placeholder=_("Name"),
        maxlength=LONGEST_NAME,
        autocomplete="off",
        aria_label=_("A name for: {player}", player=name),
    )


def _option(option: Option, plan: Plan) -> Markup:
    if len(option.values) > MOST_ALTERNATIVES:
        return _amount(option, int(plan.options[option.name]))

    def alternative(value: Value, words: str) -> Markup:
        symbol = option.pictures.get(value)
        swatch = _swatch(str(value)) if value in PAINTS else None
        pressed = value == plan.options[option.name]
        label, setting = _(words) if words else str(value), f"{option.name}={spelling(value)}"
        return button(
            "option",
            label,
            swatch or symbol,
            value=setting,
            look="round" if swatch else "",
            aria_pressed=pressed,
        )

    values = (
        each for each in option.values.items() if plan.title.offers(option, each[0], plan.board_in_play)
    )
    return switch(_(option.label), (alternative(*each) for each in values), name=option.name)


def _amount(option: Option, chosen: int) -> Markup:
    """Too many numbers for a button each: the round ones as heaps, and steps to those between."""
    amounts = sorted(map(int, option.values))

    def step(by: int, label: str, symbol: str) -> Markup:
        amount = chosen + by if chosen + by in amounts else chosen
        setting, name = f"{option.name}={amount}", f"{option.name}-{symbol}"
        return button("option", label, symbol, value=setting, look="round", id=name, data_repeats=True)

    heaps = (
        button("option", str(n), _heap(n), value=f"{option.name}={n}", aria_pressed=n == chosen)
        for n in amounts
        if n % ROUND_NUMBER == 0
    )
    steps = step(-1, _("One fewer"), "ui-minus"), tag("output", chosen), step(1, _("One more"), "ui-plus")
    return switch(_(option.label), heaps, tag("div", steps, class_="row amount"), name=option.name)


def _heap(count: int) -> Markup:
    places = (divmod(n, ROUND_NUMBER) for n in range(count))
    return inset(box((10 + 20 * x, 86 - 24 * y), (17, 20), 4, fill=PAINTS["purple"]) for y, x in places)


def _swatch(colour: str) -> Markup:
    return inset(die_shapes("colour", face_of(colour)))


def more_options(plan: Plan) -> Markup:
    title = plan.title
    options = [o for o in title.options if not o.prominent and o.matters(plan.mode, plan.options)]
    starters = [
        button("first", _("By lot"), "ui-die", aria_pressed=plan.first is None),
        *(
            button("first", name, f"dino-{colour}", value=colour, aria_pressed=colour == plan.first)
            for colour, name in player_names(plan.players.values()).items()
        ),
    ]
    return sheet(
        _("More options"),
        button("start", _("Take up a game under way, from a photo"), "ui-camera", value="under-way")
        if plan.mode == "referee"
        else None,
        (_option(option, plan) for option in options),
        switch(_("Who starts"), starters, name="first") if title.by_lot else None,
        table.boards(plan) if title.board and plan.mode == "screen" else None,
        table.box_pictures(plan) if title.has_tiles and plan.mode == "screen" else None,
        table.piece_colours(plan),
        button("close", _("Done"), "ui-check", look="primary", id="done"),
        close_label=_("Close"),
    )
