"""The computer at Pexeso. The levels differ most in how long they keep a card in mind."""

from collections.abc import Sequence
from functools import cache
from random import Random

from prehistoric.core.fault import N_
from prehistoric.core.strategy import Strategy
from prehistoric.games.pexeso import CLUE
from prehistoric.games.pexeso.rules import TURN_BACK, UNSEEN, Pexeso, State, flip, place_of

EASY_MEMORY = 2
"""For how many attempts a card stays in `easy`'s mind."""
NORMAL_RECALL, NORMAL_FADING = 0.6, 0.8
"""The odds that `normal` recalls a card of the last attempt, and what each further attempt leaves of them."""
KNOWN_PAIR, NEW_CARD, OLD_CARD = 2.0, 1.0, 0.0


class PexesoStrategy(Strategy[Pexeso, State]):
    def recall(self, view: State, level: str, random: Random) -> State:
        if level not in ("easy", "normal"):
            return view
        ages = [view.attempts - at for at in view.shown_at]
        if level == "easy":
            kept = [age <= EASY_MEMORY for age in ages]
        else:
            kept = [not age or random.random() < NORMAL_RECALL * NORMAL_FADING ** (age - 1) for age in ages]
        cards = enumerate(view.pictures)
        return view._replace(pictures=tuple(each if kept[n] or n in view.up else UNSEEN for n, each in cards))

    def offered(self, view: State) -> Sequence[str]:
        """A little player's clue: where the twin has been seen, it is among a few cards that light up."""
        actions, count = self.game.actions(view), self.game.setup.help_for(self.game.actor(view)).get(CLUE)
        twins = [each for each in actions if count and view.up and self.rate(view, each) == KNOWN_PAIR]
        if not count or not twins:
            return actions
        others = [action for action in actions if action not in twins]
        Random(f"{view.attempts}/{view.up}/{view.shown_at}").shuffle(others)  # The same at every paint.
        lit = {*twins, *others[: count - 1]}
        return [action for action in actions if action in lit]

    def rate(self, view: State, action: str) -> float:
        """Take a known pair, or else a new card. Alone, with a perfect memory, nothing does better."""
        if action == TURN_BACK:
            return OLD_CARD
        picture = view.pictures[place_of(action)]
        if picture == UNSEEN:
            return NEW_CARD
        matches = picture == view.pictures[view.up[0]] if view.up else view.pictures.count(picture) == 2
        return KNOWN_PAIR if matches else OLD_CARD

    def candidates(self, view: State) -> Sequence[str]:
        """The best card follows from counting, which leaves nothing to search."""
        actions = list(self.game.actions(view))
        if self.game.setup.mode == "referee":  # Or it would keep asking for a card that the camera misses.
            Random(view.attempts).shuffle(actions)
        best = max(actions, key=lambda action: self.rate(view, action))
        if self.rate(view, best) == NEW_CARD and self._should_hold_back(view):
            return (flip(next(place for place in view.seen if place not in view.up)),)
        return (best,)

    def _should_hold_back(self, view: State) -> bool:
        """Whether, in a duel, a second new card would help the rival more than the player."""
        if len(self.game.seats) != 2 or not view.up:
            return False
        singles = len(view.seen) - 1
        unseen_pairs = len(view.left) // 2 - singles
        if (
            singles < 1
            or unseen_pairs < 1
            or len({view.pictures[place] for place in view.seen}) < len(view.seen)
        ):
            return False
        return _after_old_card(unseen_pairs, singles) > _after_new_card(unseen_pairs, singles)

    def value(self, state: State, seat: str) -> float:
        return 2 * len(state.pairs[self.game.seats.index(seat)]) - sum(map(len, state.pairs))

    def reason(self, view: State, action: str) -> str:
        rating = self.rate(view, action)
        if rating == KNOWN_PAIR:
            return N_("The same picture was here.") if view.up else N_("Both of this pair have been seen.")
        if rating == NEW_CARD:
            return N_("Nobody has seen this card yet.")
        return N_("A card that was seen before gives nothing away.")

    def progress(self, state: State, seat: str) -> float:
        return len(state.pairs[self.game.seats.index(seat)]) / state.all_pairs


@cache
def _lead(unseen_pairs: int, singles: int) -> float:
    """The lead in pairs that the player on turn can expect from here, when neither of two forgets.

    One card has been seen of each of the `singles`. A turn always begins with a new card, so play goes on.
    """
    if not unseen_pairs:
        return singles
    match_odds = singles / (2 * unseen_pairs + singles)
    no_match = _after_new_card(unseen_pairs, singles)
    if not singles:
        return no_match
    no_match = max(no_match, _after_old_card(unseen_pairs, singles))
    return match_odds * (1 + _lead(unseen_pairs, singles - 1)) + (1 - match_odds) * no_match


def _after_old_card(unseen_pairs: int, singles: int) -> float:
    return -_lead(unseen_pairs - 1, singles + 1)


def _after_new_card(unseen_pairs: int, singles: int) -> float:
    """It is the first card's twin, or a single's twin for the rival to take, or one more single."""
    others = 2 * unseen_pairs - 2
    total = (1 - singles) * (1 + _lead(unseen_pairs - 1, singles))
    if others:
        total -= others * _lead(unseen_pairs - 2, singles + 2)
    return total / (1 + singles + others)
