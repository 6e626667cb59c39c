"""The viewfinder that takes every photo, on the fake device."""

import pytest

from tests.support.workshop import photo


@pytest.fixture
def tab(open_tab):
    tab = open_tab("#/pictures")
    tab.device.camera.still = photo()
    return tab


def test_the_shutter_gives_the_screen_a_photo_and_stops_the_camera(tab):
    tab.tap("viewfinder", "photo-3")
    assert tab.device.camera.is_on
    assert tab.find(tag="video")
    tab.tap("turn-camera")
    tab.tap("shutter")
    assert list(tab.device.photos) == ["environment-3"]
    assert (tab.device.camera.is_on, tab.device.camera.turns, tab.find(tag="video")) == (False, 1, [])


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.tap("close"),
        lambda tab: tab.go("#/"),
        lambda tab: tab.pick("photo-3", "a.png", photo()),
    ],
    ids=["closed", "screen left", "file chosen"],
)
def test_every_way_out_stops_the_camera(tab, leave):
    tab.tap("viewfinder", "photo-3")
    leave(tab)
    assert (tab.device.camera.is_on, tab.find(id="viewfinder")) == (False, [])


@pytest.mark.parametrize(
    ("problem", "reason"),
    [("refused", "not allowed"), ("missing", "no camera"), ("busy", "Another app"), ("insecure", "https")],
)
def test_without_a_camera_it_says_why_and_a_plain_chooser_stays(tab, problem, reason):
    tab.device.camera.problem = problem
    tab.tap("viewfinder", "photo-3")
    assert reason in tab.text
    (chooser,) = tab.find(type="file")
    assert (chooser["name"], "capture" in chooser, tab.find(tag="video")) == ("photo-3", False, [])
