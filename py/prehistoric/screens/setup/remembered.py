"""What is remembered from one set-up to the next. A backup can have brought anything, so all is checked.

`setup/<game>` holds a game's own choices. `seats` holds who last played each colour, in any game.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from prehistoric.core.colours import CLOCKWISE, HUNTER
from prehistoric.core.family import FULL_HANDICAP, NO_HANDICAP, SMALL_HANDICAP
from prehistoric.core.fault import Fault
from prehistoric.core.options import read_options
from prehistoric.core.seating import read_shown_as, seating_in
from prehistoric.core.setup import LEVELS, Player
from prehistoric.core.sunset import MOST_MINUTES
from prehistoric.core.title import Title
from prehistoric.screens.screen import App
from prehistoric.screens.setup.plan import Plan

VERSION = 2
"""In version 1, which did not say so, a computer's seat was a person's in Referee."""
SEATS, ORDER, SHOWN_AS = "seats", "order", "shown-as"
USUAL_LEVEL = "easy"


def was_set_up(app: App, title: Title) -> bool:
    return bool(app.settings.recall(f"setup/{title.id}"))


def recall_plan(app: App, title: Title) -> Plan:
    """The last set-up, or a child against the easy computer."""
    child, *others = title.seating(2)
    players = {child: Player(child)} | {colour: Player(colour, USUAL_LEVEL) for colour in others}
    plan = _last_plan(app, title) or Plan(title, "screen", players, dict(read_options(title.options, {})))
    for seat in (seat for seat in plan.players if not plan.players[seat].level):
        last = _last_at(app, seat)
        if not (last.person and plan.seat_of(last.person)):
            plan.players[seat] = replace(last, real_dice=plan.players[seat].real_dice)
    plan.order, plan.usual_shown_as = recall_order(app), recall_shown_as(app)
    return plan


def recall_order(app: App) -> tuple[str, ...]:
    """How the colours sit round the table, where no board says it."""
    with suppress(Fault, TypeError):
        return seating_in(app.settings.recall(ORDER), ())
    return CLOCKWISE


def recall_shown_as(app: App) -> dict[str, str]:
    """The colours of the pieces in the box, where no board says them."""
    with suppress(Fault):
        return read_shown_as(app.settings.recall(SHOWN_AS) or {})
    return {}


def usual_seat(app: App, person: str) -> str | None:
    """The colour that this person last played, unless another has played it since."""
    return next((seat for seat, kept in _seats(app).items() if kept == {"person": person}), None)


async def keep_plan(app: App, plan: Plan) -> None:
    players = [
        {"colour": p.colour, "level": p.level, "real_dice": p.real_dice} for p in plan.players.values()
    ]
    choices = {"mode": plan.mode, "options": dict(plan.options), "first": plan.first, "board": plan.board}
    kept = {"version": VERSION, "players": players, "minutes": plan.minutes, **choices}
    if kept != app.settings.recall(topic := f"setup/{plan.title.id}"):
        await app.settings.remember(topic, kept)
    await _keep_seats(app, [player for player in plan.players.values() if not player.level])
    await app.people.note_present(player.person for player in plan.players.values() if player.person)


async def _keep_seats(app: App, players: list[Player]) -> None:
    """A guest has no name for their help to follow, so it stays with the colour."""
    now = {p.colour: {"person": p.person} if p.person else {"little": p.little} for p in players}
    moved = [kept for kept in now.values() if "person" in kept]
    seats = {seat: kept for seat, kept in _seats(app).items() if kept not in moved} | now
    seats = {seat: kept for seat, kept in seats.items() if kept != {"little": NO_HANDICAP}}
    if seats != _seats(app):
        await app.settings.remember(SEATS, seats)


def _seats(app: App) -> dict[str, Any]:
    seats = app.settings.recall(SEATS)
    return seats if isinstance(seats, dict) else {}


def _last_at(app: App, seat: str) -> Player:
    match _seats(app).get(seat):
        case {"person": str(key)} if person := app.people.get(key):
            return person.playing(seat)
        case {"little": int(little)} if little in (SMALL_HANDICAP, FULL_HANDICAP):
            return Player(seat, little=int(little))
    return Player(seat)


def _last_plan(app: App, title: Title) -> Plan | None:
    match kept := app.settings.recall(f"setup/{title.id}"):
        case {
            "mode": str(mode),
            "players": list(seats),
            "options": dict(chosen),
            "first": str() | None as first,
            "board": str(board),
        } if all(_is_seat(title, seat) for seat in seats):
            computers_play = mode == "screen" or "version" in kept
            players = {
                seat["colour"]: Player(
                    seat["colour"],
                    seat.get("level") if computers_play else None,
                    real_dice=bool(seat.get("real_dice")),
                )
                for seat in seats
            }
            with suppress(Fault):
                plan = Plan(title, "screen", players, dict(read_options(title.options, chosen)), first, board)
                plan.set_mode(mode)
                if type(minutes := kept.get("minutes")) is int and 0 <= minutes <= MOST_MINUTES:
                    plan.minutes = minutes
                return plan
    return None


def _is_seat(title: Title, seat: object) -> bool:
    return (
        isinstance(seat, dict)
        and seat.get("colour") in title.colours
        and seat.get("colour") != HUNTER
        and seat.get("level") in (None, *LEVELS)
    )
