"""Second tabs, bad saves, bad storage, our own errors and hostile names: none of them loses a game."""

import json

import pytest
from playwright.sync_api import expect

from prehistoric.cli.main import main
from prehistoric.games.catalogue import titles

HOSTILE = "<img src=x onerror=alert(1)>\"'&{0}"
REFUSE_WRITES = """() => {
  window.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
}"""


def download(tablet, command, path):
    with tablet.page.expect_download() as started:
        tablet.page.locator(f"[data-command={command}]").tap()
    started.value.save_as(path)
    return json.loads(path.read_bytes())


def trouble(tablet, kind):
    return tablet.page.locator(f"main[data-trouble={kind}]")


@pytest.mark.long
def test_a_second_tab_is_told_and_can_take_over(new_tablet):
    first = new_tablet().start().open_game("clovece")
    first.play(5)
    step = first.step
    second = new_tablet(beside=first).start(first.address)
    expect(trouble(second, "in-use")).to_be_visible()

    second.command("take-over")
    expect(trouble(first, "in-use")).to_be_visible()
    expect(second.main).to_have_attribute("data-step", str(step))
    second.play(5)
    step = second.step
    first.command("take-over")
    expect(first.main).to_have_attribute("data-step", str(step))


@pytest.mark.parametrize(
    ("text", "problem"),
    [('{"version": 1, "ga', "damaged"), ("[" * 200_000, "damaged"), ('{"version": 99}', "newer")],
    ids=["cut", "deep", "newer"],
)
def test_a_bad_save_blocks_nothing_is_kept_and_can_be_exported(tablet, tmp_path, text, problem):
    bad = tablet.open_game("clovece").address
    key = bad.rpartition("/")[2]
    good = tablet.open_game("clovece").address
    tablet.store({f"summary/{key}": text})

    tablet.go("#/").tap('a[href="#/saved"]')
    tablet.tap(f'a[href="{bad}"]')
    expect(trouble(tablet, problem)).to_be_visible()
    assert download(tablet, "export", tmp_path / "game.json")["games"][key]["head"]["game"] == "clovece"
    assert tablet.go(good).play(2) == 2
    assert tablet.stored()[f"summary/{key}"] == text


def test_an_endlessly_nested_correction_only_damages_its_game(tablet):
    address = tablet.open_game("clovece").address
    tablet.go("#/").store({f"log/{address.rpartition('/')[2]}/000000": "fix " + "[" * 200_000})
    expect(trouble(tablet.go(address), "damaged")).to_be_visible()


def test_full_storage_is_reported_and_catches_up_when_there_is_room(tablet):
    tablet.open_game("clovece").page.evaluate(REFUSE_WRITES)
    assert tablet.play(5) == 5
    expect(tablet.page.locator("#notice-storage")).to_be_visible()

    tablet.page.evaluate("() => { IDBObjectStore.prototype.put = window.put; }")
    expect(tablet.page.locator("#notice-storage")).to_have_count(0)  # with no further tap
    assert sum(key.startswith("log/") for key in tablet.stored()) == tablet.step


def test_with_storage_turned_off_the_app_says_so_and_plays(new_tablet):
    tablet = new_tablet()
    tablet.page.add_init_script(
        """const refuse = () => { throw new DOMException("Denied", "SecurityError"); };
        IDBFactory.prototype.open = Storage.prototype.getItem = Storage.prototype.setItem = refuse;"""
    )
    assert tablet.start().open_game("clovece").play(5) == 5
    expect(tablet.page.locator("#notice-storage")).to_be_visible()


def test_an_unexpected_error_keeps_the_game_and_offers_undo_and_a_report(tablet, tmp_path):
    tablet.open_game("clovece").play(3)
    step = tablet.step
    # Drawing reads the page's title, so this makes the next drawing fail.
    tablet.page.evaluate(
        """() => void Object.defineProperty(document, "title", {
          configurable: true,
          get() { delete document.title; throw new Error("A meteorite"); },
        })"""
    )
    tablet.page.set_viewport_size({"width": 700, "height": 900})
    expect(trouble(tablet, "error")).to_be_visible()

    report = download(tablet, "report", tmp_path / "report.json")
    assert "A meteorite" in report["error"]
    assert [len(game["log"]) for game in report["games"].values()] == [step]
    tablet.command("undo")
    assert 0 < tablet.step < step
    assert ["A meteorite" in problem for problem in tablet.problems] == [True]
    tablet.problems.clear()


@pytest.mark.long
def test_a_backup_is_checked_and_carries_a_game_to_another_device(tablet, new_tablet, tmp_path):
    tablet.open_game("clovece").play(9)
    address, step, path = tablet.address, tablet.step, tmp_path / "backup.json"
    download(tablet.go("#/settings"), "export", path)
    assert main(["check", str(path)]) == 0

    other = new_tablet()
    other.page.add_init_script(
        "if (isSecureContext) navigator.storage.persist = async () => (window.asked = true)"
    )
    other.start("#/settings").page.set_input_files("#import", path)
    expect(other.page.locator("#imported")).to_contain_text("1 game was added")
    assert other.go(address).step == step
    assert other.page.evaluate("window.asked")


@pytest.mark.parametrize(
    ("game", "mode"),
    [
        pytest.param(title.id, mode, marks=[] if title.id == "clovece" else pytest.mark.long)
        for title in titles()
        for mode in title.modes
    ],
)
def test_a_hostile_name_is_only_text(tablet, game, mode):
    """An injected picture would also fail the test by its request, and a script by the CSP."""
    page = tablet.page
    key = tablet.open_game(game, mode=mode).address.rpartition("/")[2]
    tablet.go("#/")
    head = json.loads(tablet.stored()[f"head/{key}"])
    head |= {"table_name": HOSTILE, "players": [player | {"name": HOSTILE} for player in head["players"]]}
    tablet.store({f"head/{key}": json.dumps(head)})

    tablet.go(f"#/game/{key}").play(12)
    expect(tablet.main).to_contain_text(HOSTILE)
    for address in (f"#/game/{key}", f"#/replay/{key}", "#/"):
        tablet.go(address)
        assert page.locator("img[src=x], [onerror]").count() == 0
    expect(tablet.main).to_contain_text(HOSTILE)


@pytest.mark.long
def test_with_storage_really_full_play_goes_on_and_says_so(new_tablet, host):
    """Chromium's own error, unlike one that a test throws, is of a class that Pyodide cannot convert."""
    tablet = new_tablet()
    session = tablet.page.context.new_cdp_session(tablet.page)
    tablet.start().open_game("clovece")
    session.send("Storage.overrideQuotaForOrigin", {"origin": host.origin.rstrip("/"), "quotaSize": 1})
    for _ in range(120):  # Chromium takes up to half a minute to notice.
        if tablet.page.locator("#notice-storage").count():
            break
        assert tablet.play(1) == 1
        tablet.page.wait_for_timeout(500)
    expect(tablet.page.locator("#notice-storage")).to_contain_text("Not everything is saved")
    assert tablet.play(10) == 10
    assert sum(key.startswith("log/") for key in tablet.stored()) < tablet.step


@pytest.mark.long
def test_a_dead_connection_is_replaced_and_play_catches_up(new_tablet):
    """As in WebKit after its network process has ended: this document's IndexedDB never works again."""
    tablet = new_tablet().start().open_game("clovece")
    tablet.play(3)
    tablet.page.evaluate(
        """() => {
          const lost = () => { throw new DOMException("Connection lost", "UnknownError"); };
          IDBFactory.prototype.open = IDBDatabase.prototype.transaction = lost;
        }"""
    )
    assert tablet.play(6) == 6
    step = tablet.step
    expect(tablet.page.locator("#notice-storage")).to_have_count(0)
    assert tablet.reload().step == step
