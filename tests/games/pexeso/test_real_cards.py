"""Pexeso in Referee, against a camera that never errs."""

from itertools import combinations
from random import Random

import pytest

from prehistoric.core.cardgame import CardsMistake, CardsPlayed, CardsQuestion, CardsSeen
from prehistoric.core.fault import Illegal
from prehistoric.core.match import Match
from prehistoric.core.step import STOP_TRACKING
from prehistoric.core.strategy import offered
from prehistoric.games.pexeso import refusals
from prehistoric.session.session import Session
from tests.support.games import make_setup


class RealTable:
    """Cards that lie as `pictures` say, and a match that hears all that happens to them."""

    def __init__(self, pictures, players="red,green", seed=1, **details):
        self.pictures, self.up, self.gone, self.turned, self.shown = pictures, set(), set(), [], set()
        self.match = Match(make_setup("pexeso", players, mode="referee", first="red", **details), seed)
        self.unsure, self.clear = False, True
        self.play(self.match.game.laying([(100 * (n % 8), 100 * (n // 8)) for n in range(len(pictures))]))

    @property
    def scores(self):
        return [len(won) for won in self.match.state.pairs]

    @property
    def actor(self):
        return self.match.game.actor(self.match.state)

    def play(self, *entries):
        playing = Session(self.match).play(*entries)
        with pytest.raises(StopIteration):  # With no presenter it never waits.
            playing.send(None)
        return self.news()

    def turn(self, *places):
        for place in places:
            self.up ^= {place}
            self.shown.add(place)
            self.turned = [each for each in [*self.turned, place] if each in self.up]
        return self.news()

    def take(self, *places):
        self.gone, self.up = self.gone ^ set(places), self.up - set(places)
        self.turned = [each for each in self.turned if each in self.up]
        return self.news()

    def news(self):
        twos = () if self.unsure else combinations(self.shown, 2)
        alike = {frozenset((a, b)): self.pictures[a] == self.pictures[b] for a, b in twos}
        down = set(range(len(self.pictures))) - self.up - self.gone
        seen = CardsSeen(self.turned, self.up, down, self.gone, alike, self.clear)
        news = None if self.match.step.over else self.match.game.follow(self.match.state, seen)
        if not isinstance(news, CardsPlayed):
            return news
        self.turned = [each for each in self.turned if each != news.turned]
        return self.play(*news.entries)


def test_it_keeps_turns_and_score_and_knows_the_end():
    table = RealTable("abcabc")
    assert table.turn(0, 1) is None
    assert table.actor == "red"
    table.turn(0, 1)
    assert table.actor == "green"
    for pair in ((0, 3), (1, 4), (2, 5)):
        assert table.turn(*pair) is None
        assert table.take(*pair) is None
    assert (table.scores, table.match.step.outcome.winners) == ([0, 3], ("green",))


def test_a_third_card_is_a_mistake_until_it_is_turned_back():
    table = RealTable("abcabc")
    assert table.turn(0, 1, 2)[:2] == (refusals.THIRD_CARD, (2,))
    assert table.turn(2) is None
    table.play(*table.turn(2).allow)
    assert (table.actor, table.match.state.up) == ("green", (2,))


def test_taking_two_that_differ_is_a_mistake_that_can_be_put_right_or_allowed():
    table = RealTable("abcabc")
    table.turn(0, 1)
    assert table.take(0, 1)[:2] == (refusals.NO_PAIR, (0, 1))
    table.take(0, 1)
    assert (table.scores, table.actor) == ([0, 0], "green")
    table.turn(0, 1)
    table.play(*table.take(0, 1).allow)
    assert (table.scores, table.actor, table.match.state.attempts) == ([0, 1], "green", 2)


def test_it_asks_and_does_not_accuse_where_a_hand_may_hide_the_cards():
    table = RealTable("abcabc")
    table.turn(0, 1)
    table.clear = False
    assert isinstance(table.take(0, 1), CardsQuestion)


@pytest.mark.parametrize(("answer", "scores", "actor"), [("take", [1, 0], "red"), ("turn", [0, 0], "green")])
def test_what_people_do_next_settles_two_cards_that_it_cannot_tell_apart(answer, scores, actor):
    table = RealTable("abcabc")
    table.unsure = True
    assert table.turn(0, 3) is None
    assert table.match.game.chance(table.match.state)
    getattr(table, answer)(0, 3)
    assert (table.scores, table.actor) == (scores, actor)


def test_it_asks_about_a_pair_or_a_card_that_it_did_not_see():
    table = RealTable("abcabc")
    table.play(*table.take(0, 3).yes)
    assert table.scores == [1, 0]
    table.turn(1)
    table.play(*table.turn(1).no)
    assert (table.actor, table.match.state.up) == ("red", ())
    table.turn(1)
    table.play(*table.turn(1).yes)
    assert table.actor == "green"


def test_the_computer_holds_people_to_the_card_that_it_asked_for():
    table = RealTable("abcdabcd", "red:hard,green")
    wished = table.match.game.wished(table.match.state)
    mistake = table.turn(other := (wished + 1) % 8)
    assert isinstance(mistake, CardsMistake)
    assert mistake.refusal == refusals.NOT_THAT_CARD
    table.play(*mistake.allow)
    assert table.match.state.up[0] == other


def wishes(pictures, level, seed, turns):
    """The cards that the computer asks for against a person who turns the first cards, and those shown."""
    table, asked = RealTable(pictures, f"red,green:{level}", seed), []
    while table.match.state.attempts < turns and not table.match.step.over:
        state = table.match.state
        if state.missed:
            table.turn(*state.up)
        elif (wished := table.match.game.wished(state)) is not None:
            asked.append(wished)
            table.turn(wished)
        else:
            table.turn(next(place for place in state.left if place not in state.up))
    return asked, table


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("seed", range(3))
def test_the_computers_choices_do_not_change_when_an_unseen_card_does(level, seed):
    random = Random(seed)
    pictures = random.sample([*range(12)] * 2, 24)
    asked, table = wishes(pictures, level, seed, 8)
    unseen = [place for place in range(24) if place not in table.shown]
    changed = list(pictures)
    for place, other in zip(unseen, unseen[1:] + unseen[:1], strict=True):
        changed[place] = pictures[other]
    assert len(asked) >= 4
    assert changed != pictures
    assert wishes(changed, level, seed, 8)[0] == asked


def test_a_higher_level_remembers_more():
    def attempts(level):
        deals = (Random(seed).sample([*range(8)] * 2, 16) for seed in range(4))
        return sum(wishes(deal, level, 1, 400)[1].match.state.attempts for deal in deals)

    assert attempts("hard") < attempts("easy")


def test_a_little_player_gets_a_clue_only_to_a_twin_that_was_seen():
    table = RealTable("abcdefghabcdefgh", little=("green",))
    table.turn(0, 1)
    table.turn(0, 1)
    table.turn(8)
    clue = offered(table.match.game, table.match.state)
    assert "flip 1" in clue
    assert len(clue) <= 5
    table.play("again")
    table.turn(8, 10)
    assert len(offered(table.match.game, table.match.state)) == 15


def test_helper_takes_over_the_score():
    table = RealTable("abcabc")
    table.turn(0, 3)
    state = table.match.step.after(STOP_TRACKING).state
    assert (state.pairs, state.left, state.attempts) == ((1, 0), 2, 1)


@pytest.mark.parametrize(
    "entry", ["lay", "lay 1,1", "lay 1,1 2,x", "lay" + " 1,1" * 74, "found 1 1", "found 1 9", "instead 2"]
)
def test_an_entry_that_cannot_be_is_refused(entry):
    with pytest.raises(Illegal):
        RealTable("abcabc").match.play(entry)
