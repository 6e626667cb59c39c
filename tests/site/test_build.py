import re
import tomllib
from io import BytesIO
from zipfile import ZipFile

import pytest

from prehistoric.core.fault import Fault
from prehistoric.site import art, bytecode, checkout
from prehistoric.site.build import build_site
from prehistoric.site.files import read_site, write_site

OUR_PAGE = b'<meta name="generator" content="prehistoric">'


def test_the_same_source_builds_the_same_site(site):
    assert checkout.digest(build_site()) == checkout.digest(site)


def test_the_wheel_declares_the_licence_of_each_part_and_the_site_has_the_texts(site):
    declared = tomllib.loads((checkout.ROOT / "pyproject.toml").read_text())["project"]["license"]
    notices = site["notices.txt"].decode()
    rows = [line.split("|")[3] for line in notices.splitlines() if line.endswith("> |")]
    named = re.findall(
        r"\b(?:MIT|ISC|0BSD|BSD-3-Clause|CC BY 3.0|\w+-\d\.\d)\b", re.sub(r"\(.*?\)", "", " ".join(rows))
    )
    assert {name.replace(" ", "-") for name in named} == set(declared.split(" AND "))
    for text in ("PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "Mozilla Public License Version 2.0"):
        assert text in notices


def test_the_worker_caches_every_file(site):
    listed = set(re.findall(r'"([^"]+)": "sha256-', site["service-worker.js"].decode()))
    assert listed == set(site) - {"index.html", "service-worker.js"}


def test_the_browser_gets_bytecode_and_none_of_the_tools(site):
    (code,) = (content for path, content in site.items() if path.endswith("/prehistoric.zip"))
    names = ZipFile(BytesIO(code)).namelist()
    assert "prehistoric/shell/app.pyc" in names
    assert not [name for name in names if name.endswith(".py") or name.split("/")[1] in ("cli", "site")]


def test_the_runtime_spares_ipads_the_trampoline_that_crashes_them(site):
    (code,) = (content.decode() for path, content in site.items() if path.endswith("/pyodide.asm.mjs"))
    guard = re.search(r"function getPyEMTrampolinePtr\(\)\{let isIOS=(.*?);if\(isIOS\)\{return 0\}", code)
    assert guard, "See the note on Pyodide in package.json."
    assert "iPad" in guard[1]
    assert "MacIntel" in guard[1]  # which is what an iPad calls itself


def test_every_picture_that_is_named_is_in_the_sprite_once(site):
    page = site["index.html"].decode()
    sprite = page[page.index('<svg id="sprite"') :]
    ids = re.findall(r' id="([^"]+)"', sprite)
    named = art.borrowed_names(source.decode() for source in bytecode.app_sources().values())
    named += re.findall(r'"(ui-[a-z-]+)"', b"".join(bytecode.app_sources().values()).decode())
    assert {*named, *re.findall(r'(?:href="|url\()#([^")]+)', sprite)} - set(ids) == set()
    assert [name for name in set(ids) if ids.count(name) > 1] == []
    assert "style=" not in sprite
    assert "url(" not in sprite  # It is not displayed, so a gradient or a clip path would not work.


def test_a_new_site_replaces_the_old_one_and_spares_other_files(tmp_path):
    write_site({"index.html": OUR_PAGE, f"app-{'0' * 16}/boot.js": b"old", "CNAME": b"theirs"}, tmp_path)
    new = {"index.html": OUR_PAGE + b"new", f"app-{'1' * 16}/boot.js": b"new"}
    write_site(new, tmp_path)
    assert read_site(tmp_path) == new | {"CNAME": b"theirs"}


def test_somebody_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my blog")
    with pytest.raises(Fault, match="holds another"):
        write_site({"index.html": OUR_PAGE}, tmp_path)
    assert read_site(tmp_path) == {"index.html": b"my blog"}


def test_without_node_the_build_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Fault, match="needs Node 20"):
        checkout.run_node("compile.mjs", {})
