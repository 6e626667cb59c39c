"""A family's tablet with things to lose, and what a child's taps must leave as it was."""

import json

from prehistoric.core.boardfile import write_board
from prehistoric.core.match import Match
from prehistoric.core.options import MODES
from prehistoric.storage.people import Person
from tests.support.access import club_table
from tests.support.games import make_setup, played_match
from tests.support.workshop import lopsided


async def move_in(app):
    await app.settings.change(language="cs", theme="dark", pace="fast")
    for key, name in (("a", "Anička"), ("t", "Tomáš")):
        await app.people.keep(Person(key, name, "girl"))
    await app.boards.documents.put("ours", write_board(lopsided("clovece")))
    await app.boards.put_on_table("clovece", "ours")
    await app.games.add(played_match(make_setup("domino")), over=True)
    for match in (club_table("U okna"), *(Match(make_setup("ostrov", mode=mode), 1) for mode in MODES)):
        await app.games.add(match)


def losses(before, after):
    """What has gone from storage, or has changed behind the door. Moves may be undone, so logs may shrink."""
    gone = [key for key in before if key not in after and not key.startswith("log/")]
    kept = _behind_the_door(after)
    return gone + [name for name, value in _behind_the_door(before).items() if kept.get(name) != value]


def _behind_the_door(texts):
    """A child may change the sound, the pace and a person's help, which are at the table or in the set-up."""
    settings = json.loads(texts["settings"])
    people = {key: json.loads(texts[key])["value"] for key in texts if key.startswith("settings/person/")}
    return {
        "language": settings["language"],
        "theme": settings["theme"],
        "has a door": settings["pace"] != "instant",
        **{key: person and person | {"little": None} for key, person in people.items()},
        **{key: text for key, text in texts.items() if key.startswith("board/")},
    }
