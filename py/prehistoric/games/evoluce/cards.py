"""The 14 cards (EV-4), for the rules and the helper alike. Whatever nobody holds is the bank."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar

from prehistoric.core.chance import Draw
from prehistoric.core.events import Events, emit
from prehistoric.core.fault import Refusal
from prehistoric.core.setup import Setup
from prehistoric.core.tiles import ENVIRONMENTS
from prehistoric.core.tuples import with_item
from prehistoric.games.evoluce import refusals
from prehistoric.games.evoluce.board_tables import EVOLVE
from prehistoric.games.evoluce.events import CardCorrected, Drew, Returned

COPIES, MOST_CARDS = 2, 3
CARD, HOLD = "card", "hold"
Cards: TypeAlias = tuple[tuple[int, ...], ...]
T = TypeVar("T", int, str)


def with_hand(hands: tuple[tuple[T, ...], ...], seat: int, hand: Iterable[T]) -> tuple[tuple[T, ...], ...]:
    return with_item(hands, seat, tuple(sorted(hand)))


def bank(cards: Cards) -> list[int]:
    held = [card for hand in cards for card in hand]
    return [card for card in ENVIRONMENTS for _ in range(COPIES - held.count(card))]


def draws_by_hand(setup: Setup) -> bool:
    return setup.mode != "screen" and setup.options["draws"] == "real"


def card_draw(cards: Cards, by_hand: bool) -> Draw:
    return Draw("cards", tuple(f"{CARD} {card}" for card in bank(cards)), "hand" if by_hand else "app")


def ways_to_evolve(hand: Sequence[int]) -> list[str]:
    """A draw, or with a full hand a draw for each card that could be put back."""
    return [EVOLVE] if len(hand) < MOST_CARDS else [f"{EVOLVE} {card}" for card in hand]


def put_back(cards: Cards, seats: Sequence[str], seat: int, card: int, events: Events) -> Cards:
    emit(events, Returned, seats[seat], card)
    return with_hand(cards, seat, set(cards[seat]) - {card})


def drawn(cards: Cards, seats: Sequence[str], seat: int, card: int, events: Events) -> Cards:
    emit(events, Drew, seats[seat], card, card not in cards[seat])
    return with_hand(cards, seat, {*cards[seat], card})


def holding_refusal(cards: Cards, seat: int, card: int) -> Refusal | None:
    """Why people cannot say that a player has, or no longer has, this card."""
    if card in cards[seat]:
        return None
    if card not in bank(cards):
        return refusals.NOT_IN_BANK
    return refusals.HAND_FULL if len(cards[seat]) == MOST_CARDS else None


def corrections(cards: Cards, seats: Sequence[str]) -> dict[str, Refusal | None]:
    """Each entry that gives or takes a card, such as "hold red 3", with what speaks against it."""
    return {
        f"{HOLD} {name} {card}": holding_refusal(cards, seat, card)
        for seat, name in enumerate(seats)
        for card in ENVIRONMENTS
    }


def possible_corrections(cards: Cards, seats: Sequence[str]) -> list[str]:
    return [entry for entry, refused in corrections(cards, seats).items() if not refused]


def corrected(cards: Cards, seats: Sequence[str], seat: str, card: int, events: Events) -> Cards:
    index = seats.index(seat)
    emit(events, CardCorrected, seat, card=card, held=card not in cards[index])
    return with_hand(cards, index, set(cards[index]) ^ {card})


def card_refusal(cards: Cards, seats: Sequence[str], attempt: str, drawing: bool) -> Refusal | None:
    """Why an entry about a card is impossible, if it is such an entry."""
    if drawing and attempt in (f"{CARD} {card}" for card in ENVIRONMENTS):
        return refusals.NOT_IN_BANK
    return corrections(cards, seats).get(attempt)
