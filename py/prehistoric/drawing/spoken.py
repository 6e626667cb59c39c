"""What is said in place of people's own words, where a voice may send them off the device."""

import re

_stand_ins: dict[str, str] = {}


def note_typed(text: str, stand_in: str) -> None:
    """Call this for each typed text, in each of its forms, that a spoken sentence may hold."""
    if text:
        _stand_ins[text] = stand_in


def note_form(text: str, form: str) -> None:
    """Another grammatical form of a text. It has the same stand-in, if the text has one."""
    if text in _stand_ins:
        note_typed(form, _stand_ins[text])


def forget_typed() -> None:
    _stand_ins.clear()


def without_typed(sentence: str) -> str:
    """The sentence with "Red Dino" for "Anička", whatever the letter case."""
    if not _stand_ins:
        return sentence
    texts = sorted(_stand_ins, key=len, reverse=True)
    any_text = "|".join(f"({re.escape(text)})" for text in texts)
    pattern = re.compile(rf"(?<!\w)(?:{any_text})(?!\w)", re.IGNORECASE)
    return pattern.sub(lambda found: _stand_ins[texts[(found.lastindex or 1) - 1]], sentence)
