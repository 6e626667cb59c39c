"""Teach once, share with everyone: the box file, and a site that is built with one."""

import json
from base64 import b64encode
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from prehistoric.cli import build
from prehistoric.cli.main import main
from prehistoric.core.boardfile import our_board, write_board
from prehistoric.core.picturefile import content_of
from prehistoric.screens.pictures.sharing import download_box
from prehistoric.shell.app import Shell
from prehistoric.site.files import read_site
from prehistoric.site.worker import WORKER, integrity, read_worker, write_worker
from tests.support.device import FakeDevice

SAMPLE = Path(__file__).parents[1] / "fixtures" / "formats" / "box-1.json"
ROOM, CARDBOARD = (255, 0, 255), (0, 128, 0)
SITE = {
    "index.html": b'<html data-version="one"><meta name="generator" content="prehistoric">',
    WORKER: write_worker({"version": "one", "files": {}, "later": {}}, b"script;\n\n"),
}


def data_url(image):
    content = BytesIO()
    image.save(content, "PNG")
    return "data:image/png;base64," + b64encode(content.getvalue()).decode()


def photographed(game, name):
    """Our board, shrunk into the middle of a photo of a room. The cardboard ends close to its fields."""
    board = our_board(game)
    fields = [
        each._replace(at=(each.at[0] / 2 + 150, each.at[1] / 2 + 100), radius=each.radius / 2)
        for each in board.fields
    ]
    photo = Image.new("RGB", [round(side / 4) for side in board.size], ROOM)
    low = [min(each.at[axis] - each.radius * 1.5 for each in fields) / 4 for axis in (0, 1)]
    high = [max(each.at[axis] + each.radius * 1.5 for each in fields) / 4 for axis in (0, 1)]
    ImageDraw.Draw(photo).rectangle([*low, *high], CARDBOARD)
    for x, y in (each.at for each in fields):
        photo.putpixel((round(x / 4), round(y / 4)), (255, 255, 255))
    return replace(board, name=name, fields=tuple(fields), picture=data_url(photo))


@pytest.fixture
def family(open_tab):
    tab = open_tab("#/new/clovece?players=red,green")
    boards = {"a": replace(our_board("clovece"), name="Granny's"), "b": photographed("clovece", "Žofka's")}
    for key, board in boards.items():
        tab.run(tab.app.boards.documents.put(key, write_board(board)))
    tab.run(tab.app.boards.put_on_table("clovece", "b"))
    photo = tab.run(tab.app.pictures.add(data_url(Image.new("RGB", (8, 8), "blue"))))
    tab.run(tab.app.settings.remember("box", {"photo-3": photo, "name-3": "Žofka's pond"}))
    return tab


def shared_by(tab):
    tab.run(download_box(tab.app))
    return tab.device.downloads[-1][1]


def test_the_file_has_no_names_and_no_games(family):
    data = json.loads(shared_by(family))
    assert set(data) == {"format", "version", "boards", "pictures"}
    assert [board["name"] for board in data["boards"]] == ["", ""]
    assert "ofka" not in json.dumps(data)


def test_the_room_is_painted_out_and_every_field_stays(family):
    board = json.loads(shared_by(family))["boards"][0]
    photo = Image.open(BytesIO(content_of(board["picture"]))).convert("RGB")
    counts = {colour: count for count, colour in photo.getcolors()}
    assert ROOM not in counts
    assert counts[255, 255, 255] == len({tuple(field["at"]) for field in board["fields"]})


def test_another_family_gets_the_boards_and_pictures_ready_for_use(family, open_tab):
    content, other = shared_by(family), open_tab("#/settings")
    other.pick("backup", "box.json", content)
    other.go("#/")
    assert len(other.run(other.app.boards.own("clovece"))) == 2
    assert other.run(other.app.boards.own_on_table("clovece")).picture
    assert list(other.device.photos) == ["environment-3"]


def test_loading_ones_own_box_adds_no_board(family):
    content = shared_by(family)
    family.go("#/settings")
    family.pick("backup", "box.json", content)
    assert set(family.run(family.app.boards.own("clovece"))) == {"a", "b"}
    assert family.app.boards.on_table("clovece") == "b"


def test_a_sites_box_is_taken_in_once_and_tried_again_after_a_failure(open_tab):
    tab = open_tab()

    def boards_after_a_start(content):
        device = FakeDevice(storage=tab.device.storage)
        device.site_box, device.site_box_content = "box-1", content
        shell = Shell(device)
        tab.run(shell.start())
        return tab.run(shell.boards.documents.all())

    assert not boards_after_a_start(b"")
    ((key, board),) = boards_after_a_start(SAMPLE.read_bytes()).items()
    tab.run(tab.app.boards.remove(board["game"], key))
    assert not boards_after_a_start(SAMPLE.read_bytes())


def test_a_box_is_built_into_a_new_version_of_the_site_and_goes_when_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "site_files", lambda: SITE)
    saved = tmp_path / "box.json"
    saved.write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | {"note": "Žofka"}), encoding="utf-16")
    assert main(["build", str(tmp_path / "site"), "--box", str(saved)]) == 0
    site = read_site(tmp_path / "site")
    release, script = read_worker(site[WORKER])
    ((path, digest),) = release["files"].items()
    assert (digest, script) == (integrity(site[path]), b"script;\n\n")
    assert release["version"] != "one"
    assert f'data-version="{release["version"]}" data-box="{path}"'.encode() in site["index.html"]
    assert b"ofka" not in site[path]
    assert main(["build", str(tmp_path / "site")]) == 0
    assert read_site(tmp_path / "site") == SITE


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": "prehistoric-backup"}, "not a Prehistoric box file"),
        ({"version": 99}, "newer version"),
        ({"boards": [], "pictures": {}}, "no boards and no pictures"),
        ({"boards": [{}] * 101}, "the limit is 100"),
        (
            {"boards": [{"format": "prehistoric-board"}]},
            "Board 1 of the box file cannot be used. The board is",
        ),
        ({"pictures": {"8": "data:image/png;base64,"}}, "pictures.8"),
        ({"pictures": {"1": "https://example.org/a.png"}}, "pictures.1"),
    ],
)
def test_a_bad_box_is_named_and_nothing_is_built(tmp_path, capsys, change, reason):
    saved = tmp_path / "box.json"
    saved.write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | change))
    assert main(["build", str(tmp_path / "site"), "--box", str(saved)]) == 1
    assert reason in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_the_app_says_why_a_board_of_a_box_cannot_be_used(open_tab):
    box = json.loads(SAMPLE.read_bytes())
    box["boards"][0]["version"] = 99
    tab = open_tab("#/boards?lang=cs")
    (chooser,) = tab.find(type="file")
    tab.pick(chooser["name"], "box.json", json.dumps(box).encode())
    assert "novější" in tab.text.partition("ze souboru s krabicí nejde použít. ")[2]
