"""Finding a game's scene and narrator."""

from typing import Any

from prehistoric.core.game import Game
from prehistoric.core.helper import Helper
from prehistoric.core.setup import Setup
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.scene import Scene


def scene_for(game: Game[Any], setup: Setup | None = None) -> Scene[Any, Any]:
    """`setup` gives the players' names, where they have changed since the game began."""
    title, in_helper = game.setup.title, isinstance(game, Helper)
    narrator = title.part("helper_scene" if in_helper else "narrator", Narrator)(game, setup or game.setup)
    scene: Scene[Any, Any] = title.part("helper_scene" if in_helper else "scene", Scene)(game, narrator)
    return scene
