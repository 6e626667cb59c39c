"""`make texts`: brings the .po files into step with the source, one file for each part of the app."""

import io
import sys
from collections import defaultdict
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from prehistoric.site.catalogues import (
    LOCALES,
    TRANSLATED,
    domains,
    forms,
    is_translated,
    new_catalogue,
    read_domain,
)
from prehistoric.site.checkout import PACKAGE, write_whole

# Each game and each screen is a domain of its own, named after its folder. So is each other package.
OWN_DOMAINS = ("games", "screens")

Key = tuple[str | None, str]  # the context, and the singular


def key_of(message: Message) -> Key:
    return message.context, forms(message.id)[0]


def domain_of(path: Path) -> str:
    place = path.relative_to(PACKAGE)
    return place.parts[1] if place.parts[0] in OWN_DOMAINS and len(place.parts) > 2 else place.parts[0]


def source_texts(only: str | None = None) -> dict[str, list[Message]]:
    """The texts that the source marks for translation, by domain."""
    texts = defaultdict(list)
    for path in sorted(PACKAGE.rglob("*.py")):
        if only in (None, domain := domain_of(path)):
            for _line, text, _comments, context in extract_from_file("python", path):
                texts[domain].append(Message(text, context=context))
    return texts


def write_domain(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags.clear()  # Babel's guesses at a format: tests check the placeholders instead.
    buffer = io.BytesIO()
    write_po(buffer, catalogue, width=0, no_location=True, ignore_obsolete=True)
    write_whole(path, buffer.getvalue().strip() + b"\n")


def update(only: str | None = None) -> None:
    """Rewrite the catalogues. A text keeps its translation, or borrows one from another domain."""
    texts = source_texts(only)
    for language in TRANSLATED:
        known = {
            path.stem: {key_of(message): message for message in read_domain(path) if is_translated(message)}
            for path in domains(language)
        }
        anywhere = {key: message for messages in known.values() for key, message in messages.items()}
        for domain, messages in texts.items():
            translations = anywhere | known.get(domain, {})
            catalogue = new_catalogue(language)
            for message in messages:
                found = translations.get(key_of(message))
                string = found.string if found and found.pluralizable == message.pluralizable else None
                catalogue.add(message.id, string, context=message.context)
            write_domain(LOCALES / language / f"{domain}.po", catalogue)
            if missing := sum(not is_translated(message) for message in catalogue if message.id):
                print(f"web/locales/{language}/{domain}.po: {missing} to translate")


if __name__ == "__main__":
    update(*sys.argv[1:2])
