"""Czech calls people in the vocative."""

from dataclasses import replace

import pytest

from prehistoric.core.match import Match
from prehistoric.drawing.spoken import without_typed
from prehistoric.drawing.vocative import use_own_vocatives, vocative
from tests.support.games import make_setup

CALLED = {
    "Anička": "Aničko",
    "Petr": "Petře",
    "Zdeněk": "Zdeňku",
    "Tomáš": "Tomáši",
    "Lucie": "Lucie",
    "Ester": "Ester",
    "táta": "táto",
    "KUBA": "KUBO",
    "Jan Novák": "Jane Nováku",
    "Jan (červená)": "Jane (červená)",
    "Červený dino": "Červený dino",
    "Hráč 2": "Hráči 2",
    "J. K.": "J. K.",
    "Маша": "Маша",
    "{name} <b>": "{name} <b>",
}


@pytest.mark.parametrize(("name", "form"), CALLED.items())
def test_a_name_is_put_into_the_vocative(name, form):
    assert vocative(name) == form


def test_a_parents_own_form_wins():
    assert vocative("Ráchel") == "Rácheli"
    use_own_vocatives({"ráchel": "Ráchelko", "Petr": ""})
    assert list(map(vocative, ("Ráchel", "Ráchel (modrá)", "Petr"))) == [
        "Ráchelko",
        "Ráchelko (modrá)",
        "Petře",
    ]


def test_the_table_calls_a_person_as_the_parent_has_typed_and_keeps_that_from_a_remote_voice(open_tab):
    tab = open_tab("#/person?lang=cs")
    tab.enter("name", "Ráchel")
    assert tab.find(id="vocative", placeholder="Rácheli")
    tab.enter("vocative", "Ráchelko")
    tab.tap("done")
    setup = make_setup("clovece", first="red")
    setup = replace(setup, players=(replace(setup.players[0], name="Ráchel"), setup.players[1]))
    tab.go(f"#/game/{tab.run(tab.app.games.add(Match(setup, seed=1)))}")
    assert "Ráchelko, hoď kostkou!" in tab.text
    assert without_typed(tab.device.announced[-1]) == "Červený dino, hoď kostkou!"
