"""What someone with no checkout and no Node gets."""

import re
import subprocess
import sys
import venv
from pathlib import Path

import pytest
import tqdm

from prehistoric.site.checkout import ROOT


@pytest.fixture(scope="module")
def prehistoric(tmp_path_factory):
    """Starts the command from a fresh wheel in a clean environment, which has nothing else on its PATH."""
    home = tmp_path_factory.mktemp("wheel")
    python = [sys.executable, "-m"]
    subprocess.run([*python, "build", "--wheel", "--no-isolation", "--outdir", home, ROOT], check=True)
    venv.create(home / "venv", symlinks=True)
    scripts, (wheel,) = home / "venv" / "bin", home.glob("*.whl")
    install = [
        "pip",
        "--python",
        scripts / "python",
        "install",
        "--no-index",
        "--no-deps",
        "--no-compile",
        wheel,
    ]
    subprocess.run([*python, *install], check=True)
    # Its one dependency is lent from here, so that the test needs no network.
    (packages,) = home.glob("venv/lib/*/site-packages")
    (packages / "tqdm").symlink_to(Path(tqdm.__file__).parent)

    def start(*arguments):
        command = [scripts / "prehistoric", *arguments]
        return subprocess.Popen(
            command, cwd=home, env={"PATH": str(scripts)}, stdout=subprocess.PIPE, text=True
        )

    return start


@pytest.mark.long
def test_an_installed_wheel_simulates_builds_and_serves_a_game(prehistoric, new_tablet, tmp_path):
    for arguments in (
        ["simulate", "clovece", "--players", "random,random", "--games", "1"],
        ["build", tmp_path],
    ):
        with prehistoric(*arguments) as command:
            assert command.stdout.read()
            assert command.wait() == 0
    assert (tmp_path / "index.html").is_file()

    with prehistoric("serve", "--port", "0", "--no-browser") as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            tablet = new_tablet(url=url).start().open_game("clovece", lang="cs")
            before = tablet.step
            tablet.act()
            assert tablet.step > before
        finally:
            server.terminate()
