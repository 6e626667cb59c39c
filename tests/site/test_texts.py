"""When one of these fails, run `make texts` and fill in web/locales."""

import re
from collections import defaultdict
from functools import cache
from string import Formatter

import pytest

from prehistoric.site.catalogues import TRANSLATED, domains, forms, is_translated, read_domain
from prehistoric.site.texts import key_of, source_texts

pytestmark = pytest.mark.parametrize("language", TRANSLATED)
in_the_source = cache(source_texts)


@cache
def messages(language):
    return [(path.stem, message) for path in domains(language) for message in read_domain(path) if message.id]


def placeholders(text):
    return {name for _text, name, _format, _conversion in Formatter().parse(text) if name is not None}


def test_every_text_is_translated(language):
    translated = {key_of(message) for _domain, message in messages(language) if is_translated(message)}
    wanted = [(domain, key_of(text)) for domain, texts in in_the_source().items() for text in texts]
    assert [(domain, key) for domain, key in wanted if key not in translated] == []


def test_no_translation_outlives_its_text(language):
    used = {key_of(text) for texts in in_the_source().values() for text in texts}
    assert [
        (domain, message.id) for domain, message in messages(language) if key_of(message) not in used
    ] == []


def test_a_translation_has_the_placeholders_of_its_text(language):
    for domain, message in messages(language):
        optional = {"count"} if message.pluralizable else set()  # "one" may be spelt out
        wanted = placeholders(forms(message.id)[-1]) - optional
        for form in filter(None, forms(message.string)):
            assert placeholders(form) - optional == wanted, f"{domain}: {form}"


def test_no_text_is_translated_two_ways(language):
    """The catalogues are merged, so one would win. `pgettext` tells two meanings apart."""
    ways = defaultdict(dict)
    for domain, message in messages(language):
        if is_translated(message):
            ways[key_of(message)][forms(message.string)] = domain
    assert {key: found for key, found in ways.items() if len(found) > 1} == {}


def test_only_czech_declines_and_it_calls_everyone_in_the_vocative(language):
    for domain, message in messages(language):
        calls = re.match(r"\{(name|rival)\}, ", forms(message.id)[0])
        for form in forms(message.string):
            asked = {spec for _text, _name, spec, _conversion in Formatter().parse(form) if spec}
            assert asked <= ({"vocative"} if language == "cs" else set()), f"{domain}: {form}"
            if calls and language == "cs":
                assert form.startswith(f"{{{calls[1]}:vocative}}, "), f"{domain}: {form}"


def test_punctuation_is_the_languages_own(language):
    """French keeps a sign with its word by a no-break space. Czech has no space there, and low quotes."""
    wrong = {
        "fr": r"""(?<![\u00a0\u202f])(?:[;!?»%]|:(?!//))|«(?![\u00a0\u202f])|['"“”„]""",
        "cs": r"""\s[:;!?]|(?<!\u00a0)%|['"”«»]""",
    }[language]
    not_prose = re.compile(r"\{.*?\}|\?\w+=\S+|: _ \. -")  # a placeholder, an address, a list of signs
    texts = (form for _domain, message in messages(language) for form in forms(message.string))
    assert [text for text in texts if re.search(wrong, not_prose.sub("x", text))] == []


def test_no_sentence_to_a_player_has_a_label_glued_on(language):
    """As in "you have a new card: meadow" or "to “Erosion”"."""
    glued = re.compile(r"[:,„«]\s?\{(?!name)")
    said = (message for _domain, message in messages(language) if forms(message.id)[0].startswith("{name}, "))
    texts = (form.partition(", ")[2] for message in said for form in (message.id, message.string))
    assert [text for text in texts if glued.search(text)] == []
