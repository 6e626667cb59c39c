import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prehistoric.core.fault import Fault
from prehistoric.core.jsonfile import DEEPEST, LARGEST, is_too_deep, read_json
from tests.support.workshop import photo


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_and_line_end_reads_the_same(encoding):
    assert read_json('\r\n{\r\n"name": "Žofka 🦕"\r\n}\r\n'.encode(encoding)) == {"name": "Žofka 🦕"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b'{"a":\n[1, 2', "cut short"),
        (b'{"a": "Zo', "cut short"),
        (b'{\n"a" 1}', "line 2, column 5"),
        ('{"a": "Žofka"}'.encode("cp1250"), "UTF-8: see byte 8"),
        (b"[NaN]", "NaN is not a number"),
        (b"[1e999]", "1e999 is not a number"),
        pytest.param(b"9" * 5000, "is not a number", id="long number"),
        (b"[" * 40 + b"]" * 40, "too deeply"),
        pytest.param(b"[" * 100_000, "too deeply", id="endless nesting"),
        (b'{"a": 1, "a": 2}', "given twice"),
        (b'["\\ud83e"]', "broken character"),
        (b'["\xed\xa0\xbe"]', "UTF-8: see byte 3"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(Fault, match=cause):
        read_json(content)


@given(st.lists(st.text('[]{}"\\ž'), min_size=DEEPEST - 2, max_size=DEEPEST + 2), st.booleans())
def test_nesting_is_counted_without_parsing_whatever_the_texts_hold(texts, escaped):
    value = 0
    for level, text in enumerate(texts):
        value = [text, value] if level % 2 else {text: value}
    assert is_too_deep(json.dumps(value, ensure_ascii=escaped)) == (len(texts) > DEEPEST)


def test_a_whole_number_with_a_point_is_an_integer():
    assert [type(number) for number in read_json(b"[1.0, 1.5]")] == [int, float]


def test_a_huge_file_is_refused():
    with pytest.raises(Fault, match="too big"):
        read_json(bytes(LARGEST + 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
def test_a_cut_file_is_called_so_wherever_it_is_cut(encoding):
    content = '{"a": ["Žofka 🦕", "\\u017d\\ud83e\\udd95\\n", -10.5e+2, null, true, false]}'.encode(encoding)
    for length in range(4, len(content) - 1):
        with pytest.raises(Fault, match="cut short"):
            read_json(content[:length])


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_picture_is_called_one(kind):
    with pytest.raises(Fault, match="is a picture"):
        read_json(photo(kind=kind))
