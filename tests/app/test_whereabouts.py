import pytest

from prehistoric.games.catalogue import GAMES
from tests.support.games import make_setup, played_match
from tests.support.shelved import open_page


@pytest.mark.parametrize("game", GAMES)
def test_where_is_everyone_names_every_player(open_tab, game):
    tab = open_page(open_tab, played_match(make_setup(game), most=30), "#/game/{key}")
    tab.tap("open", "more")
    tab.tap("open", "where")
    answer = tab.text.partition("Where is everyone?")[2]
    assert "Red Dino" in answer
    assert "Green Dino" in answer
