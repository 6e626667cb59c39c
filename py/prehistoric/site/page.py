"""index.html, with the menu already drawn in each language so that it shows before Python is up."""

import json
import tomllib
from html import escape
from pathlib import Path
from string import Template

from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, language, use_language
from prehistoric.screens.menu.view import menu
from prehistoric.site.catalogues import TRANSLATED
from prehistoric.site.checkout import ROOT, Files

# Pyodide needs these. The styles are lowered to them, and web/early.js turns older ones away.
OLDEST_BROWSERS = {"safari": "16.4", "chrome": "112"}


def fill(template: Path, **values: str) -> str:
    return Template(template.read_text("utf-8")).substitute(values)


def page(app: str, runtime: str, version: str, sprite: str, files: Files) -> str:
    """`app` and `runtime` name the site's folders. The page asks ahead for the `files` that a start needs."""
    downloads = {path: len(files[path]) for path in files if path.endswith((".zip", ".wasm"))}
    (numpy,) = (path for path in files if path.endswith(".whl"))
    scripts = [path for path in files if path.endswith((".js", ".mjs")) and path != f"{app}/early.js"]
    modules = sorted(scripts, key=lambda path: path.startswith(app))  # The runtime's are needed first.
    config = tomllib.loads(fill(ROOT / "pyscript.toml", app=app, runtime=runtime))
    english = _prepared("en")
    translations = (
        tag("template", markup, lang=code, data_into=place)
        for code in TRANSLATED
        for place, markup in _prepared(code).items()
    )
    return fill(
        ROOT / "index.html",
        app=app,
        runtime=runtime,
        version=version,
        numpy=numpy,
        menu=english["app"],
        boot=english["boot"],
        translations=join(translations),
        sprite=sprite,
        config=escape(json.dumps(config)),
        downloads=escape(json.dumps(downloads)),
        modules=escape(json.dumps(modules)),
    )


def _prepared(code: str) -> dict[str, Markup]:
    before = language()
    use_language(code)
    try:
        return {"app": menu(), "boot": _boot()}
    finally:
        use_language(before)


def _boot() -> Markup:
    waking = _("Waking the dinosaurs…")
    bar = tag("progress", value=0, max=1, aria_label=waking)
    failure = (
        icon("volcano"),
        tag("p", _("The games could not be loaded. Check the connection and try again.")),
        tag("a", _("Try again"), id="boot-retry", href="./", class_="button primary"),
    )
    advice = _(
        "They need Safari {safari} (iPadOS {safari}), Chrome {chrome} or newer, with WebAssembly turned on. "
        "Update this device or its browser, or use another one.",
        **OLDEST_BROWSERS,
    )
    too_old = icon("volcano"), tag("h1", _("This browser is too old for the games")), tag("p", advice)
    return join(
        tag("template", tag("main", too_old, class_="trouble"), id="too-old"),
        tag("div", icon("egg"), tag("p", waking), bar, id="boot-progress", role="status"),
        tag("div", failure, id="boot-failure", role="alert"),
    )
