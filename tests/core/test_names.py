import pytest

from prehistoric.core.names import tidy_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Jan \n Novák ", "Jan Novák"),
        ("\u202eŽofka\x00", "Žofka"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("a" * 39 + " b", "a" * 39),
    ],
)
def test_a_name_is_one_visible_line_of_limited_length(typed, name):
    assert tidy_name(typed) == name
