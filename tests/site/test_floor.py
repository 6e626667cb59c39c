"""Our styles and scripts use nothing that the oldest supported browsers lack, by MDN's data."""

import re
import subprocess

import pytest

from prehistoric.site.checkout import NODE_MODULES, WEB
from tests.support.floor import read_mdn, supported

# Older iPads ignore these hints for printing, as docs/hosting.md says.
PRINT_HINTS = {"page", "size", "break-after: avoid"}


@pytest.fixture(scope="module")
def mdn():
    return read_mdn()


def features(tree):
    for name, feature in tree.items():
        if name != "__compat":
            if "__compat" in feature:
                yield name.removesuffix("_static"), feature
            yield from features(feature)


def too_new(tree):
    """The names that mean nothing in one of the oldest browsers, wherever they are in the tree."""
    found = list(features(tree))
    return {name for name, _ in found} - {name for name, feature in found if supported(feature)}


def lacking_css(css, mdn):
    data = mdn["css"]
    lacking = set(re.findall(r"&|\d(r?cap|rch|rex|ric)\b", css))
    lacking |= set(re.findall(r"([\w-]+)\(", css)) & too_new(data["types"])
    lacking |= set(re.findall(r"@([\w-]+)", css)) & too_new(data["at-rules"])
    for prelude in re.findall(r"([^{};]*)\{", css):
        tree = data["at-rules"]["media"] if "@media" in prelude else data["selectors"]
        lacking |= set(re.findall(r"[:(]([a-z][\w-]*)", prelude)) & too_new(tree)
    for block in re.findall(r"\{([^{}]*)\}", css):
        for name, value in re.findall(r"(?:^|;)([a-z][\w-]*):([^;]*)", block):
            feature, prefixed = data["properties"].get(name), f"-webkit-{name}:" in block
            if feature and not supported(feature, "-webkit-" if prefixed else None):
                lacking.add(name)
            elif feature and not prefixed:
                words = set(re.findall(r"[\w-]+", value)) & set(feature)
                lacking |= {f"{name}: {word}" for word in words if not supported(feature[word])}
    return lacking


def lacking_js(code, mdn):
    code = re.sub(r"//.*", "", code)
    owners = mdn["api"] | mdn["javascript"]["builtins"]
    # A method that is called with `?.` may be missing.
    used = set(re.findall(r"\.(\w+)\(", code)) | set(re.findall(r"new (\w+)", code))
    ours = set(re.findall(r"(\w+)(?:\([^()]*\) \{|: | = )", code))
    lacking = (used - ours) & too_new(owners)
    for owner, member in re.findall(r"\b([A-Z]\w+|navigator|document)\.(\w+)\b(?!\?)", code):
        members = owners.get(owner[0].upper() + owner[1:], {})
        feature = members.get(f"{member}_static") or members.get(member)
        if feature and not supported(feature):
            lacking.add(member)
    return lacking


def syntax_errors(edition, *paths):
    """According to Acorn, which is ESLint's parser."""
    options = [f"--ecma{edition}", "--silent", *(["--module"] if edition > 5 else [])]
    command = [NODE_MODULES / ".bin/acorn", *options, *paths]
    return subprocess.run(command, capture_output=True, text=True).stderr


def test_the_built_styles_keep_to_the_floor(site, mdn):
    (css,) = (content.decode() for path, content in site.items() if path.endswith("/style.css"))
    assert lacking_css(css, mdn) - PRINT_HINTS == set()


def test_the_scripts_keep_to_the_floor(mdn):
    scripts = sorted(WEB.glob("*.js"))
    code = "\n".join(path.read_text("utf-8") for path in scripts)
    assert lacking_js(code, mdn) == set()
    assert syntax_errors(2022, *scripts) == ""


def test_any_browser_can_parse_the_script_that_turns_old_ones_away():
    assert syntax_errors(5, WEB / "early.js") == ""


@pytest.mark.long
def test_what_is_too_new_is_noticed(mdn):
    css = "a:popover-open{color:light-dark(red,tan);field-sizing:content;align-items:anchor-center}@scope{}"
    expected = {"popover-open", "light-dark", "field-sizing", "align-items: anchor-center", "scope"}
    assert lacking_css(css, mdn) == expected
    code = "Promise.withResolvers(); AbortSignal.any([]); a.showPopover(); a.checkVisibility?.(); a.at(0)"
    assert lacking_js(code, mdn) == {"withResolvers", "any", "showPopover"}
    assert "boot.js" in syntax_errors(5, WEB / "boot.js")
