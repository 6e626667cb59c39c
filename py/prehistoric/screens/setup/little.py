"""Who is a little player. It is remembered with the name, or with the colour of a seat that has none."""

from collections.abc import Iterable

from prehistoric.core.family import FULL_HANDICAP, NO_HANDICAP, SMALL_HANDICAP
from prehistoric.core.setup import Player
from prehistoric.storage.settings import Settings

TOPIC = "little"


def recall_help(settings: Settings, player: Player) -> int | None:
    level = _known(settings).get(_key(player))
    return level if isinstance(level, int) and level in (NO_HANDICAP, SMALL_HANDICAP, FULL_HANDICAP) else None


async def keep_help(settings: Settings, players: Iterable[Player]) -> None:
    known = _known(settings)
    levels = known | {
        _key(player): player.little for player in players if player.little or _key(player) in known
    }
    if levels != known:
        await settings.remember(TOPIC, levels)


def _known(settings: Settings) -> dict[str, object]:
    known = settings.recall(TOPIC)
    return known if isinstance(known, dict) else {}


def _key(player: Player) -> str:
    return f"name:{player.name.casefold()}" if player.name else f"seat:{player.colour}"
