"""The games in the box, in the menu's order."""

from functools import cache
from importlib import import_module

from prehistoric.core.fault import N_, Fault
from prehistoric.core.title import Title

GAMES = (
    "clovece",
    "pexeso",
    "domino",
    "ostrov",
    "nocni-souboj",
    "trex-na-lovu",
    "stehovani",
    "tyrannosaurus",
    "evoluce",
    "clovece-turnaj",
)


@cache
def find_title(game: str) -> Title:
    if game not in GAMES:
        raise Fault(N_("There is no game “{game}”. The games: {games}."), game=game, games=", ".join(GAMES))
    title: Title = import_module(f"prehistoric.games.{game.replace('-', '_')}").TITLE
    return title


def titles() -> list[Title]:
    return [find_title(game) for game in GAMES]
