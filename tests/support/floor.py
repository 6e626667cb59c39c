"""What the oldest supported browsers have, by MDN's compatibility data."""

import json

from prehistoric.site.checkout import NODE_MODULES
from prehistoric.site.page import OLDEST_BROWSERS


def read_mdn():
    return json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


def version(text):
    return float(text.lstrip("≤")) if text and text != "preview" else float("inf")


def supported(feature, prefix=None):
    """`prefix` counts as well as none."""

    def has(browser, oldest):
        support = feature["__compat"]["support"][browser]
        return any(
            version(way["version_added"]) <= version(oldest) < version(way.get("version_removed"))
            for way in (support if isinstance(support, list) else [support])
            if way.get("prefix") in (None, prefix) and not {"flags", "alternative_name"} & set(way)
        )

    return all(has(browser, oldest) for browser, oldest in OLDEST_BROWSERS.items())


def without_newer_apis():
    """A script that deletes every class, method and property that one of the oldest browsers lacks."""
    mdn, paths = read_mdn(), []
    for owner, members in (mdn["api"] | mdn["javascript"]["builtins"]).items():
        if not supported(members):
            paths.append([owner])
        for name, feature in members.items():
            if "__compat" in feature and not supported(feature):
                paths += [[owner, name.removesuffix("_static")], [owner, "prototype", name]]
    paths += [["WebAssembly", "Suspending"], ["WebAssembly", "promising"], ["WebAssembly", "JSTag"]]
    return f"""for (const path of {json.dumps(paths)}) {{
      const name = path.pop();
      delete path.reduce((owner, step) => owner?.[step], window)?.[name];
    }}"""
