"""Puts the site together.

Its top holds the page, the service worker and the manifest. Everything else is in folders named after
their contents: `app-…`; `runtime-…`, which seldom changes; and `camera-…`, which is fetched last.
"""

from prehistoric.site import art, bytecode, numpy_wheel
from prehistoric.site.catalogues import compile_catalogues
from prehistoric.site.checkout import NODE_MODULES, ROOT, WEB, Files, digest, install_npm_packages, run_node
from prehistoric.site.page import OLDEST_BROWSERS, fill, page
from prehistoric.site.worker import WORKER, integrity, write_worker

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# PyScript loads its plug-ins whatever the settings say.
PYSCRIPT_FILES = ("core.js", "core-*.js", "deprecations-*.js", "donkey-*.js", "error-*.js", "py-*.js")
LICENCES = (
    "@pyscript/core",
    "basic-devtools",  # This and the next stand for the ISC and MIT libraries that PyScript bundles.
    "coincident",
    "idiomorph",
    "vokativ",
    "@fontsource-variable/nunito",
    "@fontsource-variable/baloo-2",
)


def package_data() -> Files:
    """What `core.resources` reads."""
    paths = [*ROOT.glob("boards/*.json"), *ROOT.glob("models/*.npz")]
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths} | compile_catalogues()


def build_site() -> Files:
    install_npm_packages()
    sources = bytecode.app_sources()
    app, runtime, camera = _app(sources), _runtime(), numpy_wheel.for_the_site()
    app_folder, runtime_folder = f"app-{digest(app)}", f"runtime-{digest(runtime)}"
    files = {
        **{f"{app_folder}/{path}": content for path, content in app.items()},
        **{f"{runtime_folder}/{path}": content for path, content in runtime.items()},
        **{f"camera-{digest(camera)}/{path}": content for path, content in camera.items()},
        "manifest.webmanifest": fill(WEB / "manifest.webmanifest", app=app_folder).encode(),
        "notices.txt": _notices(),
    }
    sprite = art.sprite(sources.values())
    unversioned = page(app_folder, runtime_folder, "", sprite, files).encode()
    version = digest(files | {"index.html": unversioned, WORKER: (WEB / WORKER).read_bytes()})
    index = page(app_folder, runtime_folder, version, sprite, files).encode()
    return files | {WORKER: _worker(version, files), "index.html": index}


def _app(sources: Files) -> Files:
    data = {f"prehistoric/data/{path}": content for path, content in package_data().items()}
    font_rules, fonts = art.fonts()
    return {
        **{path.name: path.read_bytes() for path in WEB.glob("*.js") if path.name != WORKER},
        **fonts,
        **art.icons(),
        "idiomorph.js": (NODE_MODULES / "idiomorph/dist/idiomorph.esm.js").read_bytes(),
        **_styles(font_rules),
        "prehistoric.zip": bytecode.zipped(bytecode.compile_app(sources) | data),
    }


def _styles(font_rules: str) -> Files:
    paths = sorted(WEB.glob("styles/**/*.css"), key=lambda path: (path.name != "base.css", path))
    sheets = {"fonts": font_rules} | {str(path.relative_to(ROOT)): path.read_text("utf-8") for path in paths}
    browsers = [f"{name} {version}" for name, version in OLDEST_BROWSERS.items()]
    return run_node("styles.mjs", {"sheets": sheets, "browsers": browsers})


def _runtime() -> Files:
    pyscript = (path for name in PYSCRIPT_FILES for path in NODE_MODULES.glob(f"@pyscript/core/dist/{name}"))
    return {
        **{f"pyscript/{path.name}": path.read_bytes() for path in pyscript},
        **{f"pyodide/{name}": (NODE_MODULES / "pyodide" / name).read_bytes() for name in PYODIDE_FILES},
        "pyodide/python_stdlib.zip": bytecode.standard_library(),
    }


def _notices() -> bytes:
    texts = [(ROOT / name).read_bytes() for name in ("LICENSE", "NOTICES.md")]
    texts += [f"# {name}\n\n".encode() + (NODE_MODULES / name / "LICENSE").read_bytes() for name in LICENCES]
    texts += [f"# {path.stem}\n\n".encode() + path.read_bytes() for path in sorted(ROOT.glob("licences/*"))]
    return b"\n\n".join(texts)


def _worker(version: str, files: Files) -> bytes:
    hashes = {path: integrity(files[path]) for path in sorted(files)}
    later = {path: hashes.pop(path) for path in list(hashes) if path.startswith("camera-")}
    return write_worker({"version": version, "files": hashes, "later": later}, (WEB / WORKER).read_bytes())
