"""A game's length and its options, on the set-up screen and in its sheets."""

from prehistoric.core.colours import face_of
from prehistoric.core.options import Option, Options, Value, spelling
from prehistoric.drawing.controls import button, sheet, switch
from prehistoric.drawing.dice import die_shapes
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.names import player_names
from prehistoric.drawing.pictures import PAINTS, box, inset
from prehistoric.drawing.words import _, ngettext
from prehistoric.screens.setup.plan import Plan
from prehistoric.screens.setup.views import table

MOST_ALTERNATIVES, ROUND_NUMBER = 8, 5
MINUTES = (0, 10, 15, 20, 30)


def length(plan: Plan) -> Markup:
    """The one place for how long a game is: its pieces or pairs, and its time limit."""
    if not plan.title.has_family_rules:
        return NOTHING
    clock = button("open", _time_name(plan.minutes), "emoji-stopwatch", value="time", aria_haspopup="dialog")
    return switch(_("How long"), _counts(plan), clock, name="length")


def _counts(plan: Plan) -> Markup:
    lengths = plan.title.lengths
    if lengths is None:
        return NOTHING
    chosen = lengths.count(plan.options_in_force)
    counts = [count for count, options in lengths.choices.items() if _can_have(plan, options)]
    stepped = len(counts) > MOST_ALTERNATIVES

    def alternative(count: int) -> Markup:
        if lengths.unit == "pairs":
            words = ngettext("{count} pair", "{count} pairs", count)
        else:
            words = ngettext("{count} piece", "{count} pieces", count)
        heap, pressed = _heap(count, stepped), count == chosen
        return button(
            "length", words, heap, value=str(count), aria_pressed=pressed, disabled=count not in counts
        )

    def step(by: int, label: str, symbol: str) -> Markup:
        count = chosen + by if chosen + by in counts else chosen
        return button(
            "length", label, symbol, value=str(count), look="round", id=f"length-{symbol}", data_repeats=True
        )

    if not stepped:  # A remembered set-up can have a count that is none of the choices.
        return join(map(alternative, sorted({*counts, chosen})))
    steps = step(-1, _("One fewer"), "ui-minus"), tag("output", chosen), step(1, _("One more"), "ui-plus")
    round_counts = (count for count in counts if count % ROUND_NUMBER == 0)
    return join(map(alternative, round_counts), tag("div", steps, class_="row amount"))


def _can_have(plan: Plan, chosen: Options) -> bool:
    return all(
        option.matters(plan.mode, plan.options)
        and plan.title.offers(option, chosen[option.name], plan.board_in_play)
        for option in plan.title.options
        if chosen.get(option.name, option.default) != option.default
    )


def _heap(count: int, many: bool) -> Markup:
    """As many blocks as the count, for those who cannot read it."""
    across = ROUND_NUMBER if many else 2 + (count > 4)
    side, rows = 100 / across, -(-count // across)
    places = (divmod(n, across) for n in range(count))
    return inset(
        box(
            ((x + 0.5) * side, 50 + (rows / 2 - y - 0.5) * side),
            (side * 0.82,) * 2,
            side / 4,
            fill=PAINTS["purple"],
        )
        for y, x in places
    )


def _time_name(minutes: int) -> str:
    return _("{count} min", count=minutes) if minutes else _("No time limit")


def time_sheet(plan: Plan) -> Markup:
    limits = (
        button("minutes", _time_name(minutes), value=str(minutes), aria_pressed=minutes == plan.minutes)
        for minutes in MINUTES
    )
    return sheet(
        _("How much time we have"),
        tag("p", _("As the time runs out the sun sets, and whoever has come furthest wins.")),
        tag("div", limits, class_="row"),
        close_label=_("Close"),
    )


def prominent(plan: Plan) -> Markup:
    return join(_option(option, plan) for option in _own_switches(plan) if option.prominent)


def _own_switches(plan: Plan) -> list[Option]:
    """The options that matter now, apart from those that the length sets."""
    lengths = plan.title.lengths
    set_by_length = {name for options in lengths.choices.values() for name in options} if lengths else set()
    return [
        o for o in plan.title.options if o.name not in set_by_length and o.matters(plan.mode, plan.options)
    ]


def _option(option: Option, plan: Plan) -> Markup:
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


def _swatch(colour: str) -> Markup:
    return inset(die_shapes("colour", face_of(colour)))


def more_options(plan: Plan) -> Markup:
    title = plan.title
    options = [option for option in _own_switches(plan) if not option.prominent]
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
        if plan.mode == "referee" and title.board
        else None,
        (_option(option, plan) for option in options),
        switch(_("Who starts"), starters, name="first") if title.by_lot else None,
        table.boards(plan) if title.board and plan.mode == "screen" else None,
        table.box_pictures(plan) if title.has_tiles else None,
        table.piece_colours(plan),
        button("close", _("Done"), "ui-check", look="primary", id="done"),
        close_label=_("Close"),
    )
