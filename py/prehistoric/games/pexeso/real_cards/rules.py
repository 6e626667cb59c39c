"""Pexeso's rules beside real cards, whose pictures the app knows only as like or unlike each other.

| Entry | Means |
|---|---|
| `lay 120,340 210,338 …` | the cards in play lie at these spots, and nothing is known of them |
| `flip 7` | a person has turned card 7, or the computer asks for it |
| `show twin 12`, `show other` | the camera saw its picture, which is that of card 12, or no other's |
| `show nothing` | people said that it is turned, and is not the first card's twin |
| `instead 9` | card 9 was turned for the computer, and people allowed that |
| `found 7 12`, `missed`, `again` | the attempt ended in this pair, in a miss, or does not count |
"""

import re
from collections.abc import Sequence

from prehistoric.core.cardgame import (
    MOST_CARDS,
    CardGame,
    CardsMistake,
    CardsNews,
    CardsPlayed,
    CardsQuestion,
    CardsSeen,
    Spot,
)
from prehistoric.core.chance import Draw
from prehistoric.core.events import Events, emit
from prehistoric.core.fault import N_
from prehistoric.core.tuples import with_item
from prehistoric.games.pexeso import refusals
from prehistoric.games.pexeso.events import Laid
from prehistoric.games.pexeso.rules import TURN_BACK, UNSEEN, Pexeso, State, flip, place_of

SHOW_OTHER, SHOW_NOTHING, MISSED, AGAIN = "show other", "show nothing", "missed", "again"
_LAY = re.compile(rf"lay(( \d{{1,4}},\d{{1,4}}){{2}}){{1,{MOST_CARDS // 2}}}", re.ASCII)

WAS_IT_A_PAIR = N_("{name}, did you find a pair?")
IS_THE_TURN_OVER = N_("{name}, have you turned up two cards?")


def show_twin(place: int) -> str:
    return f"show twin {place + 1}"


def found(one: int, other: int) -> str:
    return f"found {one + 1} {other + 1}"


class RealCards(Pexeso, CardGame[State]):
    """Pexeso with the cards on the table. A picture's number only says which cards were seen to be twins."""

    def spots(self, state: State) -> Sequence[Spot]:
        return state.spots

    def in_play(self, state: State) -> Sequence[int]:
        return state.left

    def is_dealing(self, state: State) -> bool:
        return not state.attempts and (not state.up or self.wished(state) == state.up[0])

    def position(self, state: State) -> dict[str, object]:
        return {
            "left": [place + 1 for place in state.left],
            "up": [place + 1 for place in state.up],
            "pairs": dict(zip(self.seats, map(len, state.pairs), strict=True)),
            "turn": self.actor(state),
        }

    def laying(self, spots: Sequence[Spot]) -> str:
        return " ".join(["lay", *(f"{x},{y}" for x, y in spots)])

    def wished(self, state: State) -> int | None:
        """The card that the computer has asked for, until it is turned."""
        return state.up[-1] if state.untold and self.actor(state) not in self.setup.people else None

    def chance(self, state: State) -> Draw | None:
        """Nobody is asked about a person's first card: without the camera there is nothing to say of it."""
        if not state.untold or (len(state.up) == 1 and self.wished(state) is None):
            return None
        return Draw("cards", self._sightings(state), by="hand")

    def _sightings(self, state: State) -> tuple[str, ...]:
        *first, place = state.up
        if first and len(state.left) == 2:
            return (show_twin(first[0]),)
        return (
            *(show_twin(each) for each in {*first, *state.seen} if each != place),
            SHOW_OTHER,
            SHOW_NOTHING,
        )

    def waits(self, state: State) -> bool:
        """Even the very last card is turned by hand."""
        return state.missed or self.actor(state) in self.setup.people

    def asides(self, state: State) -> Sequence[str]:
        others = [f"instead {place + 1}" for place in state.left if place not in state.up]
        sightings = self._sightings(state) if state.untold and not self.chance(state) else ()
        return [MISSED, AGAIN, *sightings, *(others if self.wished(state) is not None else ())]

    def takes_aside(self, state: State, entry: str) -> bool:
        verb, *subjects = entry.split(" ")
        if verb == "found":
            return len(subjects) == len({str(place + 1) for place in state.left}.intersection(subjects)) == 2
        return bool(_LAY.fullmatch(entry)) or super().takes_aside(state, entry)

    def apply(self, state: State, action: str, events: Events = None) -> State:
        match action.split():
            case ["flip", _]:
                return state._replace(up=(*state.up, place_of(action)), untold=True)
            case ["show", *_]:
                return self._shown(state, action, events)
            case ["lay", *spots]:
                return self._laid(state, spots, events)
            case ["instead", place]:
                return state._replace(up=(*state.up[:-1], int(place) - 1))
            case ["found", one, other]:
                cards = int(one) - 1, int(other) - 1
                attempt = state._replace(up=cards, untold=False, attempts=state.attempts - state.missed)
                return self._settle(_as_twins(attempt, *cards), True, events)
            case ["missed"]:
                attempt = state._replace(untold=False, attempts=state.attempts + (not state.missed))
                return self._turn_back(attempt, events)
            case ["again"]:
                return state._replace(up=(), untold=False)
        return super().apply(state, action, events)

    def _laid(self, state: State, written: list[str], events: Events) -> State:
        spots = tuple((int(x), int(y)) for x, y in (each.split(",") for each in written))
        emit(events, Laid, self.actor(state), len(spots))
        blank = state._replace(
            pictures=(UNSEEN,) * len(spots), shown_at=(0,) * len(spots), up=(), untold=False
        )
        return blank._replace(spots=spots, left=tuple(range(len(spots))))

    def _shown(self, state: State, sighting: str, events: Events) -> State:
        *first, place = state.up
        known, is_pair = state.pictures[place], bool(first) and sighting == show_twin(first[0])
        if sighting not in (SHOW_OTHER, SHOW_NOTHING):
            state = _as_twins(state, place, int(sighting.split()[2]) - 1)
        elif (first and known == state.pictures[first[0]] != UNSEEN) or (
            not known and sighting == SHOW_OTHER
        ):
            state = state._replace(pictures=with_item(state.pictures, place, max(state.pictures) + 1))
        state = self._look(state, events)
        return self._settle(state, is_pair, events) if first else state

    def follow(self, state: State, seen: CardsSeen) -> CardsNews | None:
        wished, untold = self.wished(state), state.up[-1:] if state.untold else ()
        up = tuple(place for place in state.up if place != wished)
        turned = [place for place in seen.turned if place in untold or place not in state.up]
        gone = tuple(place for place in state.left if place in seen.gone)
        if state.missed:
            return _after_a_miss(up, turned, seen)
        if wished is None and self.actor(state) not in self.setup.people:  # It has yet to choose.
            return None
        if untold and untold[0] in turned:
            return self._sighting(state, untold[0], seen)
        if len(gone) == 2 and set(up) <= set(gone):
            taken = (found(*gone),)
            # People who play on, or who take the two cards that we could not tell apart, have answered.
            return CardsPlayed(taken) if turned or len(up) == 2 else CardsQuestion(WAS_IT_A_PAIR, gone, taken)
        if up and all(place in seen.down for place in up):
            asks = len(up) == 1 and not turned
            return (
                CardsQuestion(IS_THE_TURN_OVER, up, (MISSED,), (AGAIN,)) if asks else CardsPlayed((MISSED,))
            )
        if not turned or len(up) == 2:
            return None
        if wished is not None:
            return CardsMistake(refusals.NOT_THAT_CARD, (turned[0],), (f"instead {turned[0] + 1}",))
        return CardsPlayed((flip(turned[0]),))

    def _sighting(self, state: State, place: int, seen: CardsSeen) -> CardsPlayed | None:
        """None leaves it to people to say whether the two cards are a pair."""
        if len(sightings := self._sightings(state)) == 1:
            return CardsPlayed(sightings, place)
        if len(state.up) == 2 and frozenset(state.up) not in seen.alike:
            return None
        twins = (each for each in (*state.up, *state.seen) if seen.alike.get(frozenset((each, place))))
        return CardsPlayed((next(map(show_twin, twins), SHOW_OTHER),), place)


def _after_a_miss(up: tuple[int, ...], turned: list[int], seen: CardsSeen) -> CardsNews | None:
    """PE-2."""
    down = [place for place in up if place in seen.down]
    if len(down) == 2 or (down and turned):
        return CardsPlayed((TURN_BACK,))
    if all(place in seen.gone for place in up):
        taken = (found(*up),)
        sure = seen.clear and seen.alike.get(frozenset(up)) is False
        return CardsMistake(refusals.NO_PAIR, up, taken) if sure else CardsQuestion(WAS_IT_A_PAIR, up, taken)
    if turned and all(place in seen.up for place in up):
        return CardsMistake(refusals.THIRD_CARD, (turned[0],), (TURN_BACK,))
    return None


def _as_twins(state: State, one: int, other: int) -> State:
    """A new number for the two parts them from whatever else they were taken to be like."""
    number = max(state.pictures) + 1
    return state._replace(pictures=with_item(with_item(state.pictures, one, number), other, number))
