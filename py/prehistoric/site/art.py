"""The sprite, the fonts and the app's icons."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from prehistoric.drawing.pictures import INK
from prehistoric.site.checkout import CACHE, NODE_MODULES, WEB, Files, digest, run_node, write_whole

ICON = WEB / "art" / "app-icon.svg"
ICON_SIZES = (180, 192, 512)
COLLECTIONS = {"emoji": "fluent-emoji-flat", "glyph": "game-icons"}
FONTS = ("nunito", "baloo-2")
SUBSETS = ("latin", "latin-ext")

# Each player's main, dark and light paints, which web/styles/seats.css can replace.
_SKINS = {
    "red": ("#e5484d", "#b9323f", "#ff8f85"),
    "blue": ("#2f7fe0", "#2260b5", "#8cc4fa"),
    "green": ("#2fa85a", "#1f8048", "#8fdc86|#a9dc4c"),
    "yellow": ("#ffc933", "#f5ad1f|#e59f1c", "#ffe999"),
}
_OUTLINE = 1 / 16  # of an emoji's side; half of it shows
_BORROWED = re.compile(r"""["'#]((?:emoji|glyph)-[a-z0-9-]+)["']""")
_SVG = re.compile(r"<svg\b([^>]*)>(.*)</svg>", re.DOTALL)
_ONLY_FOR_A_FILE = re.compile(r'\s(?:xmlns(?::\w+)?|width|height|id)="[^"]*"')


def sprite(sources: Iterable[bytes]) -> str:
    """Our pictures, and those of the icon sets that `sources` or our pictures name."""
    ours = [_own_symbol(path.stem, path.read_text("utf-8")) for path in sorted(WEB.glob("art/**/*.svg"))]
    names = borrowed_names([*ours, *(source.decode() for source in sources)])
    symbols = "".join([*ours, *filter(None, map(borrowed_symbol, names))])
    return f'<svg id="sprite" aria-hidden="true">{symbols}</svg>'


def borrowed_names(texts: Iterable[str]) -> list[str]:
    return sorted({name for text in texts for name in _BORROWED.findall(text)})


def borrowed_symbol(name: str) -> str | None:
    prefix, _, short_name = name.partition("-")
    collection = _collection(COLLECTIONS[prefix])
    icon = collection["icons"].get(
        collection.get("aliases", {}).get(short_name, {}).get("parent", short_name)
    )
    if icon is None:
        return None
    width, height = (icon.get(side, collection[side]) for side in ("width", "height"))
    if prefix == "emoji":
        return _outlined(name, icon["body"], width)
    return f'<symbol id="{name}" viewBox="0 0 {width} {height}">{icon["body"]}</symbol>'


def _outlined(name: str, body: str, side: int) -> str:
    """An emoji has no outline, and our own pictures do. A thick copy of it in ink, behind it, makes one."""
    ink = f'stroke="{INK}" stroke-width="{side * _OUTLINE:g}" stroke-linejoin="round"'
    shapes = f'<use href="#{name}-shapes" {ink}/><g id="{name}-shapes">{body}</g>'
    return f'<symbol id="{name}" viewBox="0 0 {side} {side}">{shapes}</symbol>'


def _own_symbol(name: str, svg: str) -> str:
    parts = _SVG.search(re.sub(r"<!--.*?-->", "", svg, flags=re.DOTALL))
    assert parts, f"{name}.svg has no <svg> element"
    body = re.sub(r">\s+<", "><", parts[2].strip())
    seat = name.rpartition("-")[2]
    for shade, paints in zip(("", "-dark", "-light"), _SKINS.get(seat, ()), strict=False):
        body = re.sub(f'"({paints})"', rf'"var(--{seat}{shade}, \1)"', body)
    return f'<symbol id="{name}"{_ONLY_FOR_A_FILE.sub("", parts[1])}>{body}</symbol>'


@cache
def _collection(name: str) -> Any:
    return json.loads((NODE_MODULES / "@iconify-json" / name / "icons.json").read_bytes())


def fonts() -> tuple[str, Files]:
    """The `@font-face` rules and their files, for the alphabets that the app speaks."""
    rules, files = [], {}
    for font in FONTS:
        folder = NODE_MODULES / "@fontsource-variable" / font
        faces = re.findall(r"@font-face \{.*?\}", (folder / "wght.css").read_text("utf-8"), re.DOTALL)
        for subset in SUBSETS:
            path = f"files/{font}-{subset}-wght-normal.woff2"
            rules += [face for face in faces if path in face]
            files[path] = (folder / path).read_bytes()
    return "\n".join(rules), files


def icons() -> Files:
    files = {"icon.svg": ICON.read_bytes()}
    folder = CACHE / f"icons-{digest(files)}"
    names = [f"icon-{size}.png" for size in ICON_SIZES]
    if not all((folder / name).exists() for name in names):
        for name, png in run_node("icons.mjs", {"svg": ICON.read_text("utf-8"), "sizes": ICON_SIZES}).items():
            write_whole(folder / name, png)
    return files | {name: (folder / name).read_bytes() for name in names}
