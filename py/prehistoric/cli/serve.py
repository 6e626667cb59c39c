"""`prehistoric serve`"""

import argparse
import webbrowser
from contextlib import suppress
from threading import Thread

from prehistoric.core.fault import Fault
from prehistoric.site.files import site_files
from prehistoric.site.server import SiteServer

# Browsers keep saved games by address, so the port never changes by itself.
PORT = 8000
LOOPBACK = ("127.0.0.1", "localhost", "::1")


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("serve", help="serve the app and open it")
    parser.add_argument(
        "--host", default=LOOPBACK[0], help="0.0.0.0 lets other devices in (default: %(default)s)"
    )
    parser.add_argument("--port", type=int, default=PORT, help="0 picks a free one (default: %(default)s)")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def run(arguments: argparse.Namespace) -> int:
    host: str = arguments.host
    files = site_files()
    try:
        server = SiteServer(files, host, arguments.port)
    except (OSError, OverflowError, TypeError, UnicodeError) as error:
        template = "Cannot listen on {host}, port {port}: {cause}. Try another --host or --port."
        cause = str(getattr(error, "strerror", error)).rstrip(".")
        raise Fault(template, host=host, port=arguments.port, cause=cause) from error
    address = f"http://{_in_an_address(host)}:{server.server_port}/"
    print(f"Prehistoric is at {address} (Ctrl+C stops it)", flush=True)
    if host not in LOOPBACK:
        print("Other devices can play from this computer, but need HTTPS to play offline.", flush=True)
    if not arguments.no_browser:
        # A text-mode browser would wait for the page that this thread has yet to serve.
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


def _in_an_address(host: str) -> str:
    if host in ("", "0.0.0.0", "::"):
        return "localhost"
    return f"[{host}]" if ":" in host else host
