"""In Helper a catch and a homecoming are asked beside the move that may have made them."""

import pytest

from prehistoric.core.helper import BY_HAND
from prehistoric.core.match import Match
from tests.support.games import make_setup
from tests.support.shelved import open_page


@pytest.mark.parametrize("throw", ["throw 2 3", BY_HAND])
def test_each_move_is_followed_by_its_own_question(open_tab, throw):
    def after(moves):
        match = Match(make_setup("trex-na-lovu", "red,blue,green", mode="helper"), 1, ["hunter green"])
        for _ in range(moves):
            match.play(throw)
        tab = open_page(open_tab, match, "#/game/{key}")
        fates = [each for each in tab.find(id=True) if each["id"].startswith("fate-")]
        return [(each["data-command"], each["data-value"]) for each in fates]

    assert after(0) == []
    assert after(1) == [("winner", "red")]
    assert after(3) == [("enter", "out red"), ("enter", "out blue")]
