from prehistoric.core.match import Match
from prehistoric.screens.tally.throws import throws_in
from prehistoric.session.session import Session
from prehistoric.watching.comparison import compare
from tests.support.following import real_match


def test_a_throw_that_a_photo_implies_is_played_but_not_counted():
    setup, yard = real_match("clovece", "red,green").setup, ["yard"] * 3
    match, moved = (Match.at(setup, {"red": [at, *yard], "green": ["7", *yard]}, "red") for at in ("3", "5"))
    for entry in compare(Session(match), match.game, moved.game.pieces(moved.state)).entries:
        match.play(entry)
    assert (match.log[-2:], throws_in(match)) == (["throw 2", "move 3 5"], [])
