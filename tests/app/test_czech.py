"""Czech calls people in the vocative."""

import pytest

from prehistoric.drawing.vocative import use_own_vocatives, vocative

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
