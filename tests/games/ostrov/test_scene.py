import pytest

from prehistoric.core.match import Match
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.scenes import scene_for
from tests.support.games import make_setup


def match_at(field, mode="screen"):
    match = Match(make_setup("ostrov", mode=mode), 1)
    match.play(match.correction({"red": field, "green": "start"}, "red"))
    return match


@pytest.mark.parametrize(("field", "lit"), [("start", 1), ("outer5", 1), ("outer11", 4), ("outer17", 1)])
def test_no_arrow_is_lit_before_a_throw_and_after_a_five_its_own_or_else_all(field, lit):
    match = match_at(field)
    assert "lit-arrow" not in scene_for(match.game).draw(Moment(match.state))
    match.play("throw 5")
    assert scene_for(match.game).draw(Moment(match.state)).count("lit-arrow") == lit


def test_referee_says_the_way_in_words_for_cardboard(open_tab):
    match = match_at("green0", "referee")
    match.play("throw 6")
    tab = open_tab("#/")
    tab.go(f"#/game/{tab.run(tab.app.games.add(match))}")
    assert "Red Dino, you go along red arrow 6, to a blue field." in tab.text
    assert len(tab.find(class_="lit-arrow")) == 1
    assert "throw" in tab.actions


@pytest.mark.parametrize(
    ("field", "face", "end", "spectacle", "sound", "words"),
    [
        ("outer17", 6, "lagoon", "ripples", "splash", "Splash!"),
        ("outer11", 4, "lost", "blast", "rumble", "cheer for the others"),
    ],
)
def test_the_lagoon_and_the_volcano_are_events(field, face, end, spectacle, sound, words):
    match = match_at(field)
    match.play(f"throw {face}")
    before, scene = match.state, scene_for(match.game)
    events = tuple(match.play(f"move {end}"))
    assert spectacle in scene.draw(Moment(match.state, before=before, shown=events))
    assert spectacle not in scene.draw(Moment(match.state))
    assert scene.cue(events[-1]).sound == sound
    assert words in scene.narrator.tell(events[-1])
