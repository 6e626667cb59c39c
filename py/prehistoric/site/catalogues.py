"""Merges each language's .po files into the one .mo that the app reads."""

import io
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from prehistoric.drawing.vocative import TABLES
from prehistoric.drawing.words import LANGUAGES
from prehistoric.site.checkout import CACHE, NODE_MODULES, ROOT, WEB, Files, digest, write_whole

LOCALES = WEB / "locales"
TRANSLATED = tuple(code for code in LANGUAGES if code != "en")


def new_catalogue(language: str) -> Catalog:
    """An empty catalogue with a fixed date, so that the same texts always make the same bytes."""
    date = datetime(2026, 1, 1, tzinfo=UTC)
    catalogue = Catalog(
        language,
        header_comment="",
        project="Prehistoric",
        version="1",
        msgid_bugs_address=" ",
        creation_date=date,
        revision_date=date,
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )
    if language == "fr":  # Babel gives French a third form, for millions.
        catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    return catalogue


def read_domain(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.parent.name, abort_invalid=True)


def domains(language: str) -> list[Path]:
    return sorted((LOCALES / language).glob("*.po"))


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's id or its translation as a tuple, whether or not it has plurals."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def is_translated(message: Message) -> bool:
    return bool(message.id) and all(forms(message.string))


def compile_catalogues() -> Files:
    """The compiled catalogues and the vocative's tables. A checkout finds them in build/."""
    files = {f"locales/{language}.mo": _compiled(language) for language in TRANSLATED}
    files |= {f"locales/{name}": (NODE_MODULES / "vokativ" / name).read_bytes() for name in TABLES.values()}
    for path, content in files.items():
        write_whole(ROOT / "build" / path, content)
    return files


def _compiled(language: str) -> bytes:
    cached = CACHE / f"{language}-{digest({path.name: path.read_bytes() for path in domains(language)})}.mo"
    if not cached.exists():
        merged = new_catalogue(language)
        for path in domains(language):
            for message in filter(is_translated, read_domain(path)):
                merged.add(message.id, message.string, context=message.context)
        buffer = io.BytesIO()
        write_mo(buffer, merged)
        write_whole(cached, buffer.getvalue())
    return cached.read_bytes()
