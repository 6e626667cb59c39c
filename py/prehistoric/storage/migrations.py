"""Turns what release 1.0 remembered into today's topics. A backup can bring such topics at any time."""

from typing import Any

from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.family import FULL_HANDICAP, SMALL_HANDICAP
from prehistoric.core.names import tidy_name
from prehistoric.core.tiles import ENVIRONMENTS
from prehistoric.storage.people import People, Person
from prehistoric.storage.settings import Settings, records_in

_EVOLUCE = "game/evoluce"


async def migrate(settings: Settings) -> None:
    if settings.topics("name/") or settings.recall("little") is not None:
        await _names_into_people(settings)
    if any(key.startswith("name-") for key in _object(settings, _EVOLUCE)):
        await _picture_names_into_the_box(settings)


async def _names_into_people(settings: Settings) -> None:
    """`name/<colour>` held a name, and `little` the help for each "name:<name>" or "seat:<colour>"."""
    helps = {key: n for key, n in _object(settings, "little").items() if n in (SMALL_HANDICAP, FULL_HANDICAP)}
    seats = _object(settings, "seats")
    for colour in CLOCKWISE:
        typed = settings.recall(f"name/{colour}")
        if name := tidy_name(typed) if isinstance(typed, str) else "":
            person = await _person_called(settings, name, helps.get(f"name:{name.casefold()}", 0))
            if {"person": person.key} not in seats.values():
                seats.setdefault(colour, {"person": person.key})
        elif little := helps.get(f"seat:{colour}"):
            seats.setdefault(colour, {"little": little})
    for key, little in helps.items():
        if key.startswith("name:") and (name := tidy_name(key.removeprefix("name:"))):
            await _person_called(settings, name.title(), little)
    if seats:
        await settings.remember("seats", seats)
    for topic in (*settings.topics("name/"), "little"):
        await settings.forget(topic)


async def _person_called(settings: Settings, name: str, little: int) -> Person:
    """Records were the whole family's, so each new person starts with them."""
    people = People(settings)
    if known := people.named(name) or people.first_named(name):
        return known
    person = Person(people.new_key(name), name, little=int(little))
    await people.keep(person)
    for topic in (topic for topic in settings.topics("game/") if topic.count("/") == 1):
        memory = _object(settings, topic)
        if records := records_in(memory):
            await settings.remember(f"{topic}/{person.key}", {key: memory[key] for key in records})
    return person


async def _picture_names_into_the_box(settings: Settings) -> None:
    """Evoluce had names of its own, by environment. Where the box names a picture too, its name stays."""
    memory, box = _object(settings, _EVOLUCE), _object(settings, "box")
    photographed = any(key.startswith("photo-") and photo for key, photo in box.items())
    for environment in ENVIRONMENTS:
        picture = environment if photographed else memory.get(f"picture-{environment}", environment)
        if (name := memory.get(f"name-{environment}")) and not box.get(f"name-{picture}"):
            box[f"name-{picture}"] = name
    await settings.remember("box", box)
    await settings.remember(_EVOLUCE, {key: memory[key] for key in memory if not key.startswith("name-")})


def _object(settings: Settings, topic: str) -> dict[str, Any]:
    stored = settings.recall(topic)
    return dict(stored) if isinstance(stored, dict) else {}
