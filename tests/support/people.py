"""Adding people and seating them, by the taps that a parent makes."""

from tests.support.device import Tab


def add_person(tab: Tab, name, little=0):
    """From a set-up, which then seats them, or from the album."""
    (add,) = (link["href"] for link in tab.find(href=True) if link["href"].startswith("#/new-person?"))
    known = set(tab.app.people.all())
    tab.go(add)
    tab.enter("name", name)
    tab.tap("little", str(little))
    tab.tap("done")
    (person,) = set(tab.app.people.all()) - known
    return person


def give_seat(tab: Tab, colour, *answer):
    """Answer the sheet of a seat that is taken: `give_seat(tab, "green", "level", "hard")`."""
    tab.tap("seat", colour)
    tab.tap(*answer)
    if tab.find(data_command="close"):
        tab.tap("close")
