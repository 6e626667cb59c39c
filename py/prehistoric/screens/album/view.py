"""A page of the album, in pictures that a child who cannot read understands."""

from collections import Counter
from collections.abc import Iterator
from urllib.parse import quote

from prehistoric.core.title import Title
from prehistoric.drawing.controls import button, link, sheet
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, classes, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.catalogue import titles
from prehistoric.screens.album.dinosaurs import DINOSAURS, Dinosaur
from prehistoric.screens.album.skeletons import BONES, dig_of, skeleton
from prehistoric.screens.menu.view import cover
from prehistoric.screens.people.faces import GUEST, Faces
from prehistoric.storage.albums import Album
from prehistoric.storage.people import GUESTS

MOST_MARKS = 5
"""Up to so many things are each drawn. More are one picture and a number."""


def album_page(
    faces: Faces, with_guests: bool, owner: str, album: Album, game: str | None, overlay: Markup | None
) -> Markup:
    """`game` is the key of the game that has just dug up a bone, and that the page leads back to."""
    owners = [(person.key, person.name, faces.of(person)) for person in faces.people]
    owners += [(GUESTS, _("Guests"), icon(GUEST, "portrait"))] * with_guests
    tabs = (
        button("owner", name, face, value=key, look="person", aria_pressed=key == owner)
        for key, name, face in owners
    )
    add = link("#/new-person?back=album", _("A new face"), "ui-plus", look="round")
    edit = link(f"#/person/{owner}?back=album/{owner}", _("Name, face and help"), "ui-pencil", look="round")
    return tag(
        "main",
        header(f"#/game/{quote(game)}" if game else "#/", _("Album"), None if owner == GUESTS else edit),
        tag("div", tabs, add, class_="family", role="group", aria_label=_("Whose page")),
        _museum(album, bool(game)),
        tag("ul", (tag("li", _game(title, album)) for title in titles()), class_="played"),
        overlay,
        id="album",
        class_="page album",
    )


def dig_in_words(album: Album) -> str:
    return ngettext(
        "Every game digs up a bone. This skeleton needs {count} more.",
        "Every game digs up a bone. This skeleton needs {count} more.",
        BONES - dig_of(len(album.results)).bones,
    )


def _museum(album: Album, just_dug: bool) -> Markup:
    """The skeleton in the making, beside the finished ones. One that was just finished takes its place."""
    dig = dig_of(len(album.results))
    if just_dug and dig.finished and not dig.bones:
        number = (DINOSAURS.index(dig.current) - 1) % len(DINOSAURS)
        art = join(skeleton(DINOSAURS[number], newest=True), tag("b", DINOSAURS[number].name))
        site = button("dinosaur", _(DINOSAURS[number].fact), art, value=str(number), look="dig", id="dig")
    else:
        bones = (icon("emoji-bone", classes("icon", spent=n >= dig.bones)) for n in range(BONES))
        art = join(skeleton(dig.current, dig.bones, newest=just_dug), tag("span", bones, class_="bones"))
        site = button("dig", dig_in_words(album), art, look="dig", id="dig")
    finished = (
        button(
            "dinosaur",
            dinosaur.name + (f" ×{count}" if count > 1 else ""),
            skeleton(dinosaur),
            value=str(DINOSAURS.index(dinosaur)),
            look="exhibit",
        )
        for dinosaur, count in dig.finished.items()
    )
    unfound = tag("div", icon("footprint"), class_="exhibit unfound")
    shelves = tag(
        "div",
        finished,
        [unfound] * (len(DINOSAURS) - len(dig.finished)),
        _computers(album),
        class_="exhibits",
    )
    return tag("div", site, shelves, class_="museum")


def fact_sheet(dinosaur: Dinosaur) -> Markup:
    fact = _(dinosaur.fact)
    again = button("say", fact, "ui-speech", value=fact, look="told", id="fact")
    return sheet(dinosaur.name, skeleton(dinosaur), again, close_label=_("Close"))


def _computers(album: Album) -> Markup:
    beaten = Counter(level for result in album.results for level in result.beaten)

    rivals = {
        "easy": _("Against the easy computer."),
        "normal": _("Against the normal computer."),
        "hard": _("Against the hard computer."),
    }

    def computer(level: str, name: str) -> Markup:
        count = beaten[level]
        words = f"{name} {_wins(count)}"
        art = join(icon(f"level-{level}", "portrait"), _marks("emoji-trophy", count, most=1))
        return _spoken(f"beaten-{level}", words, art, earned=bool(count))

    return tag("div", (computer(*rival) for rival in rivals.items()), class_="beaten")


def _game(title: Title, album: Album) -> Markup:
    results = [result for result in album.results if result.game == title.id]
    won, learnt = sum(result.won for result in results), title.id in album.lessons
    words = (
        f"{_(title.name)}.",
        ngettext("Played {count} time.", "Played {count} times.", len(results))
        if results
        else _("Not played yet."),
        _wins(won) if won else "",
        _("The lesson is done.") if learnt else "",
    )
    art = join(
        cover(title),
        icon("emoji-graduation-cap", "icon learnt") if learnt else None,
        tag("span", _marks("emoji-bone", len(results)), class_="counted"),
        tag("span", _marks("emoji-trophy", won), class_="counted"),
    )
    return _spoken(f"played-{title.id}", " ".join(filter(None, words)), art, earned=bool(results or learnt))


def _wins(count: int) -> str:
    return ngettext("{count} win.", "{count} wins.", count) if count else _("No win yet.")


def _marks(symbol: str, count: int, most: int = MOST_MARKS) -> Iterator[Markup]:
    yield from [icon(symbol)] * (count if count <= most else 1)
    if count > most:
        yield tag("b", count)


def _spoken(name: str, words: str, art: Markup, *, earned: bool) -> Markup:
    """A picture that says its words when it is tapped."""
    look = classes("button", "sticker", earned=earned)
    return tag(
        "button",
        art,
        type="button",
        id=name,
        class_=look,
        data_command="say",
        data_value=words,
        aria_label=words,
    )
