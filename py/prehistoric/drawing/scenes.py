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
    words, pictures = (
        "helper_scene" if in_helper else title.module(name, game.setup.mode) for name in ("narrator", "scene")
    )
    narrator = title.part(words, Narrator)(game, setup or game.setup)
    scene: Scene[Any, Any] = title.part(pictures, Scene)(game, narrator)
    return scene
